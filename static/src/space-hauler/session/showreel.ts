// The fight that plays itself behind the title.

import { depart, prepareFlight } from "../flight/flight";
import type { Flight } from "../flight/state";
import type { Balance } from "../rules/balance";
import { startRun } from "../rules/run";

const GUNS = {
  bow: "laser",
  port_fore: "autocannon",
  port_aft: "flak",
  starboard_fore: "autocannon",
  starboard_aft: "harpoon",
  stern: "plasma",
} as const;

export function startShowreel(balance: Balance, seed: number): Flight {
  const run = startRun(balance, seed);
  Object.assign(run, { route: [[{ kind: "pirate", seed, next: [] }]], path: [0], phase: "gate" });
  for (const [at, defence] of Object.entries(GUNS)) {
    Object.assign(run.mounts, { [at]: { defence, level: 2, spent: 0 } });
  }
  const flight = prepareFlight(run);
  // Past the gate, with a squad about to arrive.
  Object.assign(flight, { distance: 40, budget: 15 });
  depart(flight);
  return flight;
}
