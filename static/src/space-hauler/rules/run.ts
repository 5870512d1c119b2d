// A run between stretches: all that a save holds, and the way along the route.

import * as v from "valibot";
import { Random } from "../../common/arcade/random";
import {
  type Balance,
  BalanceSchema,
  DEFENCES,
  type DefenceId,
  each,
  HARDPOINTS,
  HAZARDS,
  UPGRADES,
} from "./balance";
import { chartRoute, NodeSchema, type RouteNode, whole } from "./route";

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const MountSchema = v.object({
  defence: v.picklist(DEFENCES),
  level: v.pipe(whole, v.minValue(1)),
  spent: amount,
});

const RunSchema = v.object({
  /** A run keeps the numbers that it started with. */
  balance: BalanceSchema,
  route: v.array(v.pipe(v.array(NodeSchema), v.nonEmpty())),
  /** The place chosen in each layer so far. */
  path: v.array(whole),
  /** "gate" is the wait before a stretch, in which defences can be moved. */
  phase: v.picklist(["map", "gate", "flight", "station", "won", "lost"]),
  cleared: whole,
  hull: amount,
  scrap: amount,
  upgrades: v.object(each(UPGRADES, whole)),
  mounts: v.object(each(HARDPOINTS, v.optional(MountSchema))),
  unlocked: v.array(v.picklist(DEFENCES)),
  tally: v.object({
    ...each(["kills", "rocks", "scrap", "seconds"], amount),
    dealt: v.object(each(DEFENCES, amount)),
    /** Hull only: what the shield takes is not counted. */
    suffered: v.object(each(HAZARDS, amount)),
  }),
});

export type Run = v.InferOutput<typeof RunSchema>;
export type Mount = v.InferOutput<typeof MountSchema>;

export function startRun(balance: Balance, seed: number, unlocked: readonly DefenceId[] = []): Run {
  const run: Run = {
    balance,
    route: chartRoute(balance, new Random(seed)),
    path: [],
    phase: "map",
    cleared: 0,
    hull: balance.ship.hauler.hull,
    scrap: balance.ship.hauler.starting_scrap,
    upgrades: each(UPGRADES, 0),
    mounts: {},
    unlocked: [...unlocked],
    tally: {
      ...each(["kills", "rocks", "scrap", "seconds"], 0),
      dealt: each(DEFENCES, 0),
      suffered: each(HAZARDS, 0),
    },
  };
  unlockEarned(run);
  return run;
}

/** Throws unless the data is a run that can be played on. */
export function parseRun(data: unknown): Run {
  const run = v.parse(RunSchema, data);
  const { route, path, phase } = run;
  const lanesArrive = route.every((nodes, layer) =>
    nodes.every(({ kind, next }) =>
      layer === route.length - 1
        ? kind === "destination"
        : next.length > 0 && next.every((place) => route[layer + 1]?.[place]),
    ),
  );
  const kind = currentNode(run)?.kind;
  const fitsPlace =
    (phase === "map" && path.length < route.length) ||
    (phase === "station" && kind === "station") ||
    (phase === "gate" && kind !== undefined && kind !== "station");
  const isOnRoute = path.every((place, layer) => route[layer]?.[place]);
  if (!(lanesArrive && fitsPlace && isOnRoute && run.hull > 0)) {
    throw new RangeError("The run is at no place from which it can go on.");
  }
  return run;
}

export function currentNode({ route, path }: Run): RouteNode | undefined {
  return route[path.length - 1]?.[path.at(-1) ?? 0];
}

/** The places in the next layer that the ship can go to. */
export function choices(run: Run): number[] {
  if (run.phase !== "map") return [];
  return currentNode(run)?.next ?? [...(run.route[0]?.keys() ?? [])];
}

export function choose(run: Run, place: number): boolean {
  if (!choices(run).includes(place)) return false;
  run.path.push(place);
  run.phase = currentNode(run)?.kind === "station" ? "station" : "gate";
  return true;
}

export function leaveStation(run: Run): void {
  if (run.phase === "station") run.phase = "map";
}

export function finishStretch(run: Run): void {
  run.cleared++;
  run.phase = run.path.length === run.route.length ? "won" : "map";
  unlockEarned(run);
}

function unlockEarned(run: Run): void {
  run.unlocked = DEFENCES.filter(
    (id) => run.unlocked.includes(id) || run.cleared >= run.balance.defences[id].unlock_after,
  );
}
