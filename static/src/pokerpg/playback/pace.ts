// How long each beat holds the screen, at the speed that the player chose.
import { preferences, type Speed } from "../settings/preferences";
import type { Beat, Cue } from "../views";

/** Milliseconds to wait after showing a beat. */
export type Pace = (beat: Beat) => number;

const LINE_MS = 420;
const HEADING_MS = 60;
const STILL_LINE_MS = 200;
const LEVEL_UP_MS = 900;
const BOSS_ENTRANCE_MS = 1300;
/** An evolution changes shape at the chosen speed, and then shows its result at any speed. */
const MORPH_MS = 3000;
const RESULT_MS = 1400;

const CUE_MS: Record<Cue["kind"], number> = {
  scene_opens: 550,
  scene_closes: 0,
  enters: 400,
  leaves: 550,
  acts: 380,
  avoids: 480,
  falters: 520,
  triggers: 560,
  spectacle: 1100,
  hp: 480,
  status: 480,
  stage: 480,
  condition: 420,
  field: 560,
  decided: 800,
  xp: 480,
  evolves: MORPH_MS,
  finds: 0,
  buys: 0,
  ball: 800,
  snack: 650,
  guard: 380,
  quarry: 380,
  boss: 0,
};

export const brisk: Pace = ({ line, cue }) => {
  if (!cue) return line?.tone === "heading" ? HEADING_MS : LINE_MS;
  if (cue.kind === "xp" && cue.is_level_up) return LEVEL_UP_MS;
  if (cue.kind === "scene_opens" && cue.scene.theirs.fielded.some(({ is_boss }) => is_boss)) {
    return BOSS_ENTRANCE_MS;
  }
  return CUE_MS[cue.kind];
};

/** With no motion to watch, only reading takes time. */
export const motionless: Pace = ({ line, cue }) => {
  if (cue && CUE_MS[cue.kind] === 0) return 0;
  return line && line.tone !== "heading" && cue?.kind !== "evolves" ? STILL_LINE_MS : 0;
};

/** What every duration is multiplied by. */
export const tempoOf = (speed: Speed): number => (speed === "instant" ? 0 : 1 / speed);

export function paceAt(speed: Speed, isStill: boolean): Pace {
  const base = isStill ? motionless : brisk;
  return (beat) => base(beat) * tempoOf(speed) + (beat.cue?.kind === "evolves" ? RESULT_MS : 0);
}

export const isInstant = (pace: Pace) => pace({ line: { text: "", tone: "plain" } }) === 0;

export const LESS_MOTION = "(prefers-reduced-motion: reduce)";

export function prefersStillness(): boolean {
  return !preferences.hasAnimations.value || matchMedia(LESS_MOTION).matches;
}

export const preferredPace: Pace = (beat) =>
  paceAt(preferences.battleSpeed.value, prefersStillness())(beat);

/** How long a ceremony keeps the player guessing. */
export function suspenseMs(): number {
  return prefersStillness() ? 0 : MORPH_MS * tempoOf(preferences.battleSpeed.value);
}

/** An instant turn still leaves its last effects on the stage, which play at the fastest speed. */
export function motionMs(ms: number): number {
  return ms * (tempoOf(preferences.battleSpeed.value) || tempoOf(3));
}
