// Whose move the beats are telling.
import type { Cue, CueOf } from "../views";
import { usePlayback } from "./context";
import type { Shown } from "./stage";

/** What follows these is no longer the doing of whoever moved last. */
function endsTheMove(cue: Cue): boolean {
  if (cue.kind === "hp") return cue.change < 0 && !cue.type;
  return ["falters", "triggers", "decided", "xp", "ball", "snack", "spectacle"].includes(cue.kind);
}

export function actAmong(cues: readonly Shown[]): CueOf<"acts"> | null {
  const found = cues.findLast(({ cue }) => cue.kind === "acts" || endsTheMove(cue))?.cue;
  return found?.kind === "acts" ? found : null;
}

/** The move that this Pokémon is in the middle of. */
export function useAct(uid: number): CueOf<"acts"> | null {
  const { cues, isPlaying } = usePlayback();
  const act = isPlaying.value ? actAmong(cues.value) : null;
  return act?.uid === uid ? act : null;
}
