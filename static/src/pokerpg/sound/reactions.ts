// What is heard of the moments on the stage.
import type { Moment } from "../playback/moments";
import { EFFECTS, FANFARES, type Fanfare } from "./synth/effects";
import { hitOf } from "./synth/hits";
import type { Layer } from "./synth/layers";

export interface Reaction {
  effect?: { layers: Layer[]; strength: number };
  fanfares: Fanfare[];
  /** A species. */
  cry?: string;
}

const RESISTED = 0.55;

const isFanfare = (kind: string): kind is Fanfare => Object.hasOwn(FANFARES, kind);

function effectOf(moment: Moment): Reaction["effect"] {
  switch (moment.kind) {
    case "hit": {
      const { type, matchup, isCritical } = moment;
      const impact = isCritical || matchup === "strong" ? EFFECTS.impact : [];
      const layers = [...(type ? hitOf(type) : EFFECTS.harm), ...impact];
      return { layers, strength: matchup === "weak" ? RESISTED : 1 };
    }
    case "ball":
      return { layers: EFFECTS[moment.step], strength: 1 };
    case "misses":
    case "faints":
    case "heals":
    case "status":
    case "stat_rises":
    case "stat_falls":
    case "transforms":
    case "finds":
    case "buys":
      return { layers: EFFECTS[moment.kind], strength: 1 };
    default:
      return undefined;
  }
}

/** Moments that come at once, as when beats are skipped, make one effect and one cry at most. */
export function reactionTo(moments: readonly Moment[]): Reaction {
  const blow = moments.find((moment) => moment.kind === "hit" && moment.type);
  const kinds = new Set(moments.map(({ kind }) => kind));
  if (kinds.has("evolved")) kinds.delete("evolving");
  const criers = moments.flatMap((moment) =>
    "look" in moment && moment.kind !== "faints" ? [moment.look.species] : [],
  );
  return {
    effect: (blow ? [blow] : moments).map(effectOf).find(Boolean),
    fanfares: [...kinds].filter(isFanfare),
    cry: kinds.has("evolved") ? criers.at(-1) : criers[0],
  };
}
