// How long each beat holds the screen.
import type { Beat, Cue } from "../views";

/** Milliseconds to wait after showing a beat. */
export type Pace = (beat: Beat) => number;

const LINE_MS = 420;
const HEADING_MS = 60;
const CUE_MS: Record<Cue["kind"], number> = {
  scene_opens: 450,
  scene_closes: 0,
  enters: 400,
  leaves: 550,
  acts: 340,
  hp: 480,
  status: 350,
  stage: 420,
  xp: 480,
  evolves: 3400,
  finds: 0,
  ball: 800,
  snack: 650,
  guard: 380,
  quarry: 380,
  boss: 0,
};

export const brisk: Pace = ({ line, cue }) => {
  if (cue) return CUE_MS[cue.kind];
  return line?.tone === "heading" ? HEADING_MS : LINE_MS;
};

/** With no motion to watch, only reading takes time. */
export const motionless: Pace = ({ line, cue }) => {
  if (cue?.kind === "evolves") return 1200;
  return line && line.tone !== "heading" ? 200 : 0;
};

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export const preferredPace: Pace = (beat) => (prefersStillness() ? motionless : brisk)(beat);
