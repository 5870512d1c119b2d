// What is on the stage between two views, and how each cue changes it.
import type {
  BattleView,
  Cue,
  CueOf,
  FighterView,
  JourneyView,
  Meter,
  Scene,
  SideView,
} from "../views";

/** A cue as it was shown; `id` tells two equal cues apart. */
export interface Shown<C extends Cue = Cue> {
  id: number;
  cue: C;
}

export interface Growth {
  level: number;
  xp: Meter;
}

export type BallState = Pick<CueOf<"ball">, "ball" | "step">;

export interface Stage {
  scene: Scene | null;
  growth: Readonly<Record<number, Growth>>;
  /** Fighters that have left. They keep their place, so that the others do not jump. */
  gone: readonly number[];
  /** By uid, the last that a hunter's ball did to each of the party. */
  balls: Readonly<Record<number, BallState>>;
  friendship: Readonly<Record<number, Meter | null>>;
}

/** As much of a journey's view as playing beats needs. A room has this much too. */
export interface Playable extends Pick<JourneyView, "party" | "log"> {
  battle: Pick<BattleView, "scene" | "hunter" | "courting"> | null;
}

export function stageOf(view: Playable): Stage {
  const growth = view.party.map(({ uid, level, xp }) => [uid, { level, xp }]);
  const { hunter, courting } = view.battle ?? {};
  const balls = hunter?.captives.map(({ uid }) => [uid, { ball: hunter.ball.id, step: "holds" }]);
  const friendship = courting?.prospects.map(({ uid, friendship }) => [uid, friendship]);
  return {
    scene: sceneOf(view),
    growth: Object.fromEntries(growth),
    gone: [],
    balls: Object.fromEntries(balls ?? []),
    friendship: Object.fromEntries(friendship ?? []),
  };
}

/** Captives keep their places, each in its ball. */
function sceneOf({ battle, party }: Playable): Scene | null {
  if (!battle?.hunter) return battle?.scene ?? null;
  const { ours } = battle.scene;
  const present = [...ours.fielded, ...battle.hunter.captives];
  const fielded = party.flatMap(({ uid }) => present.filter((one) => one.uid === uid));
  return { ...battle.scene, ours: { ...ours, fielded } };
}

export function afterCue(stage: Stage, cue: Cue): Stage {
  switch (cue.kind) {
    case "scene_opens":
      return { ...stage, scene: cue.scene, gone: [] };
    case "scene_closes":
      return { ...stage, scene: null, gone: [], balls: {} };
    case "enters":
      return withEntrant(stage, cue.fighter);
    case "leaves":
      if (stage.balls[cue.uid]?.step === "holds") return stage;
      return { ...stage, gone: [...stage.gone, cue.uid] };
    case "ball":
      return { ...stage, balls: { ...stage.balls, [cue.uid]: cue } };
    case "snack":
      return { ...stage, friendship: { ...stage.friendship, [cue.uid]: cue.friendship } };
    case "hp":
      return withFighter(stage, cue.uid, () => ({ hp: cue.hp }));
    case "status":
      return withFighter(stage, cue.uid, () => ({ status: cue.status }));
    case "stage":
      return withFighter(stage, cue.uid, ({ stages }) => ({
        stages: [...stages.filter(({ stat }) => stat !== cue.stage.stat), cue.stage].filter(
          ({ stage }) => stage !== 0,
        ),
      }));
    case "xp":
      return {
        ...withFighter(stage, cue.uid, () => ({ level: cue.level })),
        growth: { ...stage.growth, [cue.uid]: { level: cue.level, xp: cue.xp } },
      };
    case "evolves":
      return withFighter(stage, cue.uid, () => ({ look: cue.after }));
    case "boss": {
      const { scene } = stage;
      if (!scene?.boss) return stage;
      return { ...stage, scene: { ...scene, boss: { ...scene.boss, signs: cue.signs } } };
    }
    case "guard":
      return withFighter(stage, cue.uid, () => ({ guard: cue.guard }));
    case "quarry":
      return (stage.scene?.ours.fielded ?? []).reduce(
        (marked, { uid, post }) =>
          withFighter(marked, uid, () => ({
            post: post && { ...post, is_quarry: uid === cue.uid },
          })),
        stage,
      );
    case "condition":
      return withFighter(stage, cue.uid, ({ conditions }) => ({
        conditions: [
          ...conditions.filter(({ tag }) => tag.id !== cue.tag.id),
          ...(cue.is_on ? [{ tag: cue.tag, turns_left: null }] : []),
        ],
      }));
    case "field": {
      const field = cue.tag && { tag: cue.tag, turns_left: null };
      const place = cue.is_weather ? "weather" : "terrain";
      return { ...stage, scene: stage.scene && { ...stage.scene, [place]: field } };
    }
    case "acts":
    case "avoids":
    case "falters":
    case "triggers":
    case "spectacle":
    case "decided":
    case "finds":
    case "buys":
      return stage;
  }
}

function withFighter(
  stage: Stage,
  uid: number,
  change: (fighter: FighterView) => Partial<FighterView>,
): Stage {
  if (!stage.scene) return stage;
  const changed = (side: SideView) => ({
    ...side,
    fielded: side.fielded.map((one) => (one.uid === uid ? { ...one, ...change(one) } : one)),
  });
  const { ours, theirs } = stage.scene;
  return { ...stage, scene: { ...stage.scene, ours: changed(ours), theirs: changed(theirs) } };
}

/** A newcomer takes its own place if it has one, else that of one who left, else a new one. */
function withEntrant(stage: Stage, fighter: FighterView): Stage {
  if (!stage.scene) return stage;
  const name = fighter.is_ours ? "ours" : "theirs";
  const side = stage.scene[name];
  const replaced =
    side.fielded.find(({ uid }) => uid === fighter.uid) ??
    side.fielded.find(({ uid }) => stage.gone.includes(uid));
  const fielded = replaced
    ? side.fielded.map((one) => (one === replaced ? fighter : one))
    : [...side.fielded, fighter];
  return {
    ...stage,
    scene: { ...stage.scene, [name]: { ...side, fielded } },
    gone: stage.gone.filter((uid) => uid !== fighter.uid),
  };
}
