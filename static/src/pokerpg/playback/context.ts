// Gives the stage's figures whatever is playing: a journey's beats, or a battle watched again.

import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { SessionContext } from "../journey/context";
import type { LogLine } from "./BeatPlayer";
import type { Shown, Stage } from "./stage";

export interface Playback {
  stage: ReadonlySignal<Stage>;
  cues: ReadonlySignal<Shown[]>;
  log: ReadonlySignal<LogLine[]>;
  isPlaying: ReadonlySignal<boolean>;
}

export const ReplayContext = createContext<Playback | null>(null);

export function usePlayback(): Playback {
  const [replay, session] = [useContext(ReplayContext), useContext(SessionContext)];
  const playback = replay ?? session?.player.value;
  if (!playback) throw new Error("usePlayback needs a journey or a replay");
  return playback;
}
