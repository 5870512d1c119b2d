// First-run hints: each shows once, at the moment when it is of use.

import type { Flight } from "../flight/state";
import type { Focus } from "../scene/guides";
import type { HINTS } from "../texts";

export type HintId = keyof typeof HINTS;

/** Seconds of flight for which one stays. */
const READING_SECONDS = 9;

const MOMENTS: Record<HintId, (flight: Flight, focus: Focus) => boolean> = {
  choose: ({ run, guns }, { holding }) => run.phase === "gate" && !guns.length && !holding,
  place: ({ run, guns }) => run.phase === "gate" && !guns.length,
  depart: ({ run }) => run.phase === "gate" && run.cleared === 0,
  rocks: ({ run, kind }) => run.phase === "gate" && run.balance.stretches[kind].rock_rate > 0,
  move: ({ run, guns }) => run.phase === "gate" && run.cleared > 0 && guns.length > 0,
  saboteur: ({ saboteurs, run }) => run.phase === "flight" && saboteurs.length > 0,
  spend: ({ run }) => run.phase === "flight" && run.scrap >= run.balance.defences.autocannon.cost,
  ability: ({ run, vessels }) => run.phase === "flight" && vessels.filter(isBehind).length >= 4,
};

function isBehind({ x }: { x: number }): boolean {
  return x < 0;
}

export class Hints {
  current: HintId | undefined;
  private since = 0;

  constructor(private readonly markSeen: (id: HintId) => void) {}

  update(flight: Flight, focus: Focus, seen: readonly string[]): void {
    const { current } = this;
    if (current) {
      const isInFlight = flight.run.phase === "flight" && this.since > 0;
      const stays = isInFlight
        ? flight.time - this.since < READING_SECONDS
        : MOMENTS[current](flight, focus);
      if (stays) return;
      this.markSeen(current);
    }
    const ids = Object.keys(MOMENTS) as HintId[];
    this.current = ids.find(
      (id) => id !== current && !seen.includes(id) && MOMENTS[id](flight, focus),
    );
    this.since = flight.time;
  }
}
