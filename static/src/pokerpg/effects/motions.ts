// How a body, and the whole scene, move for each cue.
import type { Cue } from "../views";

export interface Motion {
  frames: Keyframe[];
  ms: number;
}

/** From a figure to its target, in pixels. */
export interface Reach {
  x: number;
  y: number;
}

const through = (ms: number, property: string, ...values: string[]): Motion => ({
  frames: values.map((value) => ({ [property]: value })),
  ms,
});

const shake = (ms: number, force: number, unit: string) =>
  through(ms, "translate", ...[0, -1, 1, -0.6, 0.4, 0].map((x) => `${x * force}${unit} 0`));

const isHeavy = (cue: Cue) =>
  cue.kind === "hp" && cue.change < 0 && (cue.is_critical || cue.matchup === "strong");

export function motionFor(cue: Cue, reach: Reach): Motion | null {
  const along = (share: number) => `${reach.x * share}px ${reach.y * share}px`;
  switch (cue.kind) {
    case "acts":
      if (!cue.is_attack) return through(380, "translate", "0 0", "0 -14%", "0 0", "0 -7%", "0 0");
      if (!cue.makes_contact) return through(380, "translate", ...[0, -0.06, 0.12, 0].map(along));
      // It arrives as the beat ends, and runs back while the target reels.
      return through(620, "translate", ...[0, -0.08, -0.06, 0.7, 0.3, 0].map(along));
    case "hp":
      return cue.change < 0 ? shake(380, isHeavy(cue) ? 13 : 6, "%") : null;
    case "avoids":
      if (cue.how !== "dodges") return null;
      return through(440, "translate", "0 0", "38% 0", "38% 0", "0 0");
    case "falters":
      return through(480, "rotate", "0deg", "-7deg", "6deg", "-4deg", "0deg");
    case "triggers":
      return through(360, "transform", "none", "scale(1.1)", "none");
    case "xp":
      return cue.is_level_up ? through(500, "translate", "0 0", "0 -22%", "0 0") : null;
    case "decided":
      return through(700, "translate", "0 0", "0 -18%", "0 0", "0 -18%", "0 0");
    case "leaves":
      if (!cue.has_fainted) return through(500, "translate", "0 0", `${-reach.x}px 0`);
      return {
        frames: [
          { translate: "0 0", clipPath: "inset(-100% -100% 0)" },
          { translate: "0 -5%", clipPath: "inset(-100% -100% 0)", offset: 0.2 },
          { translate: "0 100%", clipPath: "inset(-100% -100% 100%)" },
        ],
        ms: 520,
      };
    default:
      return null;
  }
}

export function quakeFor(cue: Cue): Motion | null {
  if (cue.kind === "spectacle") return shake(900, 5, "px");
  return isHeavy(cue) ? shake(300, 6, "px") : null;
}
