// How a body moves for each cue.
import type { Cue } from "../views";

export interface Motion {
  frames: Keyframe[];
  ms: number;
}

const through = (property: string, ...values: string[]): Keyframe[] =>
  values.map((value) => ({ [property]: value }));

/** `forward` is 1 for someone whose foes are to the right, and -1 for the other side. */
export function motionFor(cue: Cue, forward: 1 | -1): Motion | null {
  const step = (percent: number) => `${percent * forward}% ${-percent * forward * 0.45}%`;
  if (cue.kind === "acts" && cue.is_attack) {
    return { frames: through("translate", step(0), step(-8), step(38), step(0)), ms: 340 };
  }
  if (cue.kind === "acts") {
    return { frames: through("translate", "0 0", "0 -12%", "0 0", "0 -6%", "0 0"), ms: 340 };
  }
  if (cue.kind === "hp" && cue.change < 0) {
    const force = cue.matchup === "strong" ? 12 : 6;
    const shakes = [0, -force, force, -force / 2, force / 2, 0].map((x) => `${x}% 0`);
    return { frames: through("translate", ...shakes), ms: 380 };
  }
  return null;
}
