// The route map: layers of nodes, joined by lanes that never cross.

import * as v from "valibot";
import type { Random } from "../../common/arcade/random";
import { type Balance, COMMON_STRETCHES, STRETCHES } from "./balance";

export const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

export const NodeSchema = v.object({
  kind: v.picklist([...STRETCHES, "station"]),
  /** Fixed with the map, so that a reload cannot roll a stretch again. */
  seed: whole,
  /** Places in the next layer. */
  next: v.array(whole),
});

export type RouteNode = v.InferOutput<typeof NodeSchema>;
export type NodeKind = RouteNode["kind"];
export type Route = RouteNode[][];

export function chartRoute(balance: Balance, dice: Random): Route {
  const { layers, min_nodes, max_nodes, station_chance } = balance.voyage.standard;
  const kinds = Array.from({ length: layers - 1 }, (_, layer) => {
    // No kind twice in a layer, so that each fork is a real choice.
    const row: NodeKind[] = dice
      .shuffled(COMMON_STRETCHES)
      .slice(0, dice.integer(min_nodes, max_nodes));
    // A bare ship can always begin in open space.
    if (layer === 0 && !row.includes("open")) row[0] = "open";
    if (layer > 0 && dice.chance(station_chance / 100)) {
      row[dice.integer(0, row.length - 1)] = "station";
    }
    return row;
  });
  kinds.push(["destination"]);
  const route: Route = kinds.map((row) =>
    row.map((kind) => ({ kind, seed: dice.seed(), next: [] })),
  );
  for (const [layer, nodes] of route.entries()) join(nodes, route[layer + 1]?.length ?? 0, dice);
  return route;
}

/** Walks down both layers at once, which reaches every node and crosses no lane. */
function join(nodes: RouteNode[], targets: number, dice: Random): void {
  let [from, to] = [0, 0];
  while (from < nodes.length && to < targets) {
    nodes[from]?.next.push(to);
    const lead = (from + 1) / nodes.length - (to + 1) / targets;
    if (lead < 0 || (lead === 0 && dice.chance(0.5))) from++;
    else to++;
  }
}
