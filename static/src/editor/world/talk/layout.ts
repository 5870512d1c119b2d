// Lays a graph out in rows, so that every arrow points down unless it loops back.

export interface Spot {
  /** A fraction puts a node between the two that follow it. */
  column: number;
  row: number;
}

/** `ways[n]` are the nodes that follow node n. All are reached from node 0. */
export function layOut(ways: readonly (readonly number[])[]): Spot[] {
  const finished: number[] = [];
  const seen = new Set<number>();
  const visit = (node: number) => {
    seen.add(node);
    for (const next of (ways[node] ?? []).toReversed()) if (!seen.has(next)) visit(next);
    finished.unshift(node);
  };
  visit(0);

  const spots = ways.map(() => ({ column: 0, row: 0, parent: -1 }));
  finished.forEach((node, order) => {
    for (const next of ways[node] ?? []) {
      const [spot, row] = [spots[next], (spots[node]?.row ?? 0) + 1];
      if (spot && finished.indexOf(next) > order && row > spot.row) {
        Object.assign(spot, { row, parent: node });
      }
    }
  });

  let columns = 0;
  const place = (node: number): number => {
    const children = [...new Set(ways[node])].filter((next) => spots[next]?.parent === node);
    const below = children.map(place);
    const column = below.length ? (Math.min(...below) + Math.max(...below)) / 2 : columns++;
    Object.assign(spots[node] ?? {}, { column });
    return column;
  };
  place(0);
  return spots.map(({ column, row }) => ({ column, row }));
}
