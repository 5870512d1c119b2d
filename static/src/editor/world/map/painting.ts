// What each tool does to a map. Every function returns a new one.
import { type Cell, footprint, PROPS } from "../../../saga/catalogue";
import type { MapSheet } from "../story/sheets";

export const LONGEST_SIDE = 128;
export type Planted = MapSheet["props"][number];

export const sizeOf = ({ rows }: MapSheet) => ({
  width: rows[0]?.length ?? 0,
  height: rows.length,
});
export const charAt = ({ rows }: MapSheet, { x, y }: Cell) => rows[y]?.[x];
export const isSame = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;
export const shifted = <At extends Cell>(at: At, by: Cell): At => ({
  ...at,
  x: at.x + by.x,
  y: at.y + by.y,
});

export function boundsOf(cells: readonly Cell[]) {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

export function between(a: Cell, b: Cell): Cell[] {
  const { x, y, width, height } = boundsOf([a, b]);
  return Array.from({ length: width * height }, (_, n) => ({
    x: x + (n % width),
    y: y + Math.floor(n / width),
  }));
}

/** With no gap, however fast the pointer went. */
export function along(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const at = (axis: "x" | "y", n: number) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * n) / steps);
  return Array.from({ length: steps + 1 }, (_, n) => ({ x: at("x", n), y: at("y", n) }));
}

export function tipAt(cell: Cell, size: number): Cell[] {
  const [before, after] = [-((size - 1) >> 1), size >> 1];
  return between(shifted(cell, { x: before, y: before }), shifted(cell, { x: after, y: after }));
}

export function painted(map: MapSheet, cells: readonly Cell[], char: string): MapSheet {
  const rows = [...map.rows];
  for (const { x, y } of cells) {
    const row = rows[y];
    if (row?.[x] && row[x] !== char) rows[y] = row.slice(0, x) + char + row.slice(x + 1);
  }
  return { ...map, rows };
}

export function areaAt(map: MapSheet, start: Cell): Cell[] {
  const [char, found] = [charAt(map, start), new Map([[`${start.x},${start.y}`, start]])];
  for (const { x, y } of found.values()) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      if (char && charAt(map, next) === char) found.set(`${next.x},${next.y}`, next);
    }
  }
  return [...found.values()];
}

/** The cells of a prop that the catalogue draws with one of these characters. */
export function partsOf({ id, x, y }: Planted, among: string): Cell[] {
  return (PROPS.get(id)?.cells ?? []).flatMap((row, dy) =>
    [...row].flatMap((part, dx) => (among.includes(part) ? [{ x: x + dx, y: y + dy }] : [])),
  );
}

/** A prop is placed by its door, or else by the middle of its base. */
export function planted(id: string, foot: Cell): Planted {
  const prop = PROPS.get(id);
  const { width, height } = prop ? footprint(prop) : { width: 1, height: 1 };
  const own = partsOf({ id, x: 0, y: 0 }, "D")[0] ?? { x: (width - 1) >> 1, y: height - 1 };
  return { id, x: foot.x - own.x, y: foot.y - own.y };
}

export function propAt({ props }: MapSheet, cell: Cell, among = "#D.^"): Planted | undefined {
  const covers = (parts: string) => (prop: Planted) =>
    parts.includes(PROPS.get(prop.id)?.cells[cell.y - prop.y]?.[cell.x - prop.x] ?? "?");
  return props.findLast(covers("#D")) ?? props.findLast(covers(among));
}

export const withProp = (map: MapSheet, prop: Planted): MapSheet =>
  map.props.some((each) => each.id === prop.id && isSame(each, prop))
    ? map
    : { ...map, props: [...map.props, prop] };

export const withoutProp = (map: MapSheet, prop: Planted | undefined): MapSheet =>
  prop ? { ...map, props: map.props.filter((each) => each !== prop) } : map;

/** Drops the marks and the props that these rows leave outside. */
export function redrawn(
  map: MapSheet,
  rows: string[],
  props = map.props,
  by: Cell = { x: 0, y: 0 },
): MapSheet {
  const isInside = ({ x, y }: Cell) => rows[y]?.[x] !== undefined;
  const marks = Object.entries(map.marks)
    .map(
      ([name, cells]) => [name, cells.map((cell) => shifted(cell, by)).filter(isInside)] as const,
    )
    .filter(([, cells]) => cells.length);
  const kept = props
    .map((prop) => shifted(prop, by))
    .filter((prop) => partsOf(prop, "#D.^").some(isInside));
  return { ...map, rows, props: kept, marks: Object.fromEntries(marks) };
}

/** All that is on it moves `by`, and its edges go on into the new room. */
export function resized(map: MapSheet, width: number, height: number, by: Cell): MapSheet {
  const old = sizeOf(map);
  const within = (at: number, length: number) => Math.max(0, Math.min(at, length - 1));
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      charAt(map, { x: within(x - by.x, old.width), y: within(y - by.y, old.height) }),
    ).join(""),
  );
  return redrawn(map, rows, map.props, by);
}
