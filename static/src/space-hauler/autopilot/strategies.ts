// Ways to play, from buying nothing to playing well. Each is a shopping list and a taste in routes.

import type { DefenceId, HardpointId, StretchId, UpgradeId } from "../rules/balance";
import type { NodeKind } from "../rules/route";

/** One more of a defence, one more level on every defence, or one more level of an upgrade. */
export type Wish = DefenceId | UpgradeId | "levels";

export interface Strategy {
  wishes: readonly Wish[];
  /** The list for a stretch with asteroids, if it is another. */
  forRocks?: readonly Wish[];
  /** Whether it moves its defences at each gate to face the attack. */
  rearranges: boolean;
  /** Best first. With none, it picks at random, which compares the kinds of stretch fairly. */
  route?: readonly NodeKind[];
}

const REAR: HardpointId[] = [
  ...(["stern", "rear_pod_port", "rear_pod_starboard", "port_aft", "starboard_aft"] as const),
  ...(["port_fore", "starboard_fore", "front_pod_port", "front_pod_starboard", "bow"] as const),
];

/** Hardpoints, from the most useful to the least. */
export const POSTS: Record<StretchId, readonly HardpointId[]> = {
  open: REAR,
  destination: REAR,
  belt: REAR.toReversed(),
  pirate: [
    ...(["port_aft", "starboard_fore", "stern", "bow", "port_fore", "starboard_aft"] as const),
    ...(["rear_pod_port", "front_pod_starboard", "rear_pod_starboard", "front_pod_port"] as const),
  ],
};

function times(count: number, wish: Wish): Wish[] {
  return Array(count).fill(wish);
}

const SIX_GUNS = times(6, "autocannon");
const ALL_ROUND: Wish[] = [
  ...times(4, "autocannon"),
  ...(["flak", "plasma", "levels", "shield", "plating", "levels", "rear_pod"] as const),
  ...(["flak", "autocannon", "plating", "shield", "front_pod", "flak", "autocannon"] as const),
  ...(["plating", "pilot", "shield", "plating", "plating", "pilot", "pilot"] as const),
];
const ROCK_ANSWERS: Wish[] = ["flak", "laser", "pilot", "plating", "shield"];

const good: Strategy = {
  wishes: ALL_ROUND,
  forRocks: ALL_ROUND.toSpliced(1, 0, "laser").toSpliced(5, 0, "pilot").slice(0, -1),
  rearranges: true,
};

function sixGunsAnd(...wishes: Wish[]): Strategy {
  return { wishes: [...SIX_GUNS, ...wishes], rearranges: true, route: ["open", "belt", "pirate"] };
}

function only(defence: DefenceId): Strategy {
  return { ...sixGunsAnd(), wishes: [...times(6, defence), "levels", "levels"] };
}

export const STRATEGIES = {
  "buys nothing": { wishes: [], rearranges: false },
  "only plating": sixGunsAnd(...times(5, "plating")),
  "only shield": sixGunsAnd(...times(3, "shield")),
  "only pilot": sixGunsAnd(...times(3, "pilot")),
  "only pods": sixGunsAnd("rear_pod", "front_pod", ...times(4, "autocannon")),
  "only autocannons": only("autocannon"),
  "only plasma": only("plasma"),
  "only flak": only("flak"),
  "no rock answer": {
    wishes: ALL_ROUND.map((wish) => (wish === "flak" ? "autocannon" : wish)).filter(
      (wish) => !ROCK_ANSWERS.includes(wish),
    ),
    rearranges: true,
  },
  "fixed layout": { ...good, rearranges: false },
  "good, any route": good,
  "good, pirate route": { ...good, route: ["pirate", "belt", "open"] },
  "good, safe route": { ...good, route: ["open", "belt", "pirate"] },
} satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof STRATEGIES;
