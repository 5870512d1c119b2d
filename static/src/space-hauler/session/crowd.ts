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
const WARM_UP_FRAMES = 90;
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

/** Milliseconds between frames, and of script in each. */
export async function measure(frames: number): Promise<[number[], number[]]> {
  const flight = armedFlight();
  Object.assign(play(DEFAULTS), { flight, isAtTitle: false });
  const [starts, work]: [number[], number[]] = [[], []];
  while (starts.length <= WARM_UP_FRAMES + frames) {
    while (flight.vessels.length < CROWD) {
      const angle = flight.bodiesMade * 2.4;
      const kind = KINDS[flight.bodiesMade % KINDS.length] ?? "fighter";
      launch(flight, kind, offset(flight.ship, angle, 13), angle);
    }
    // This callback runs after the game's, in the same frame.
    const start = await new Promise<number>(requestAnimationFrame);
    starts.push(start);
    work.push(performance.now() - start);
  }
  const gaps = starts.slice(1).map((start, index) => start - (starts[index] ?? 0));
  return [gaps.slice(WARM_UP_FRAMES), work.slice(WARM_UP_FRAMES)];
}
