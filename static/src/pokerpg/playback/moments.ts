// Tells whoever listens, such as the sound, what happens on the stage as it is shown.
import type { Cue, CueOf, FighterView, Look } from "../views";
import type { Stage } from "./stage";

type Hp = CueOf<"hp">;

export type Moment =
  | { kind: "acts"; type: Hp["type"]; isAttack: boolean }
  /** With no type, it is the harm of a status, the weather or the like. */
  | { kind: "hit"; type: Hp["type"]; matchup: Hp["matchup"]; isCritical: boolean; isOurs: boolean }
  | { kind: "enters" | "faints" | "transforms"; look: Look; isOurs: boolean }
  | { kind: "evolving" | "evolved" | "hatched"; look: Look }
  | { kind: "status"; id: string }
  | { kind: "ball"; step: CueOf<"ball">["step"] }
  | { kind: "misses" | "heals" | "stat_rises" | "stat_falls" | "finds" | "buys" }
  | { kind: "level_up" | "victory" | "defeat" };

/** Skipped moments come all at once, so only the few that matter deserve a reaction. */
type Listener = (moment: Moment, isSkipped: boolean) => void;

const listeners = new Set<Listener>();

/** Returns the way to stop listening. */
export function onMoment(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announce(moments: readonly Moment[], isSkipped = false): void {
  for (const moment of moments) {
    for (const listener of listeners) {
      // A listener's fault must not stop the battle.
      try {
        listener(moment, isSkipped);
      } catch (fault) {
        reportError(fault);
      }
    }
  }
}

function presence(kind: "enters" | "faints" | "transforms", one?: FighterView): Moment[] {
  return one ? [{ kind, look: one.look, isOurs: one.is_ours }] : [];
}

/** `stage` is how things stood before the cue. */
export function momentsOf(cue: Cue, stage: Stage): Moment[] {
  const { ours, theirs } = stage.scene ?? {};
  const fielded = [...(ours?.fielded ?? []), ...(theirs?.fielded ?? [])];
  const subject = fielded.find(({ uid }) => "uid" in cue && uid === cue.uid);
  switch (cue.kind) {
    case "scene_opens":
      return cue.scene.theirs.fielded.flatMap((foe) => presence("enters", foe));
    case "enters":
      return cue.is_new ? presence("enters", cue.fighter) : [];
    case "spectacle":
      return presence("transforms", subject);
    case "avoids":
      return [{ kind: "misses" }];
    case "decided":
      return [{ kind: cue.has_won ? "victory" : "defeat" }];
    case "leaves":
      return cue.has_fainted ? presence("faints", subject) : [];
    case "acts":
      return [{ kind: "acts", type: cue.type, isAttack: cue.is_attack }];
    case "hp": {
      if (cue.change >= 0) return cue.change > 0 ? [{ kind: "heals" }] : [];
      const { type, matchup, is_critical: isCritical } = cue;
      return [{ kind: "hit", type, matchup, isCritical, isOurs: subject?.is_ours ?? true }];
    }
    case "status":
      return [cue.status ? { kind: "status", id: cue.status.id } : { kind: "heals" }];
    case "stage":
      return cue.change === 0 ? [] : [{ kind: cue.change > 0 ? "stat_rises" : "stat_falls" }];
    case "xp":
      return cue.is_level_up ? [{ kind: "level_up" }] : [];
    case "evolves":
      return [{ kind: "evolving", look: cue.before }];
    case "ball":
      return [{ kind: "ball", step: cue.step }];
    case "finds":
    case "buys":
      return [{ kind: cue.kind }];
    default:
      return [];
  }
}
