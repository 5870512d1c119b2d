// The frame-rate benchmark's scene: the real loop and HUD, with a crowd that never thins.

import { depart, outfit, prepareFlight } from "../flight/flight";
import { offset } from "../flight/geometry";
import { launch } from "../flight/spawning";
import type { Flight } from "../flight/state";
import { play } from "../play";
import { DEFENCES, HARDPOINTS, UPGRADES } from "../rules/balance";
import { DEFAULTS } from "../rules/defaults";
import { startRun } from "../rules/run";

const CROWD = 100;
const KINDS = ["fighter", "fighter", "fighter", "drone", "boarder"] as const;

function armedFlight(): Flight {
  const run = startRun(DEFAULTS, 1, DEFENCES);
  Object.assign(run, { route: [[{ kind: "belt", seed: 1, next: [] }]], path: [0], phase: "gate" });
  Object.assign(run, { scrap: 1e4, hull: 1e9 });
  const flight = prepareFlight(run);
  for (const upgrade of UPGRADES) outfit(flight, { type: "fit", upgrade });
  for (const [index, at] of HARDPOINTS.entries()) {
    outfit(flight, { type: "mount", at, defence: DEFENCES[index % DEFENCES.length] ?? "flak" });
  }
  depart(flight);
  return flight;
}

const flight = armedFlight();

export function start(): void {
  Object.assign(play(DEFAULTS), { flight, isAtTitle: false });
}

/** Replaces the fallen for some frames, and returns the seconds that those took. */
export async function hold(frames: number): Promise<number> {
  const began = await new Promise<number>(requestAnimationFrame);
  let now = began;
  for (let frame = 0; frame < frames; frame++) {
    while (flight.vessels.length < CROWD) {
      const angle = flight.bodiesMade * 2.4;
      const kind = KINDS[flight.bodiesMade % KINDS.length] ?? "fighter";
      launch(flight, kind, offset(flight.ship, angle, 13), angle);
    }
    now = await new Promise<number>(requestAnimationFrame);
  }
  return (now - began) / 1000;
}
