// A firing range: a flight on the design document's figures, with no pirates but those placed.

import { DEFENCES, type DefenceId, type HardpointId, type StretchId } from "../../rules/balance";
import { untuned } from "../../rules/defaults";
import { type Run, startRun } from "../../rules/run";
import { depart, prepareFlight, step } from "../flight";
import { launch } from "../spawning";
import { type Flight, STEP, type Vessel } from "../state";

interface Setup {
  kind?: StretchId;
  guns?: Partial<Record<HardpointId, DefenceId>>;
  level?: number;
  upgrades?: Partial<Run["upgrades"]>;
  cleared?: number;
  isLive?: boolean;
}

export function range({
  kind = "open",
  guns,
  level = 1,
  upgrades,
  cleared = 0,
  isLive,
}: Setup = {}) {
  const run = startRun(untuned(), 1, DEFENCES);
  Object.assign(run, { route: [[{ kind, seed: 5, next: [] }]], path: [0], phase: "gate", cleared });
  Object.assign(run.upgrades, upgrades);
  if (!isLive) Object.assign(run.balance.voyage.standard, { budget: 0, budget_gain: 0 });
  for (const [at, defence] of Object.entries(guns ?? {})) {
    Object.assign(run.mounts, { [at]: { defence, level, spent: 0 } });
  }
  const flight = prepareFlight(run);
  depart(flight);
  return flight;
}

export function fly(flight: Flight, seconds: number): void {
  for (let left = Math.round(seconds / STEP); left > 0; left--) step(flight);
}

export function pirate(flight: Flight, kind: Vessel["kind"], x: number, y: number): Vessel {
  return launch(flight, kind, { x, y }, Math.atan2(y, x));
}

/** A drone that keeps its place and outlasts any test. */
export function dummy(flight: Flight, x: number, y: number): Vessel {
  flight.run.balance.enemies.drone.approach = 0;
  return Object.assign(pirate(flight, "drone", x, y), { radius: 0, health: 1e4, maxHealth: 1e4 });
}

export function damageTo(target: { health: number; maxHealth: number }): number {
  return target.maxHealth - target.health;
}
