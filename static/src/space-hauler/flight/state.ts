// One stretch in the air. In metres: x runs forward from the ship, y to port of the route's centre.

import type { Random } from "../../common/arcade/random";
import type { AbilityId, DefenceId, HardpointId, Hazard, StretchId } from "../rules/balance";
import type { Weapon } from "../rules/figures";
import type { Mount, Run } from "../rules/run";

export const STEP = 1 / 30;

export interface Point {
  x: number;
  y: number;
}

interface Body extends Point {
  id: number;
  /** Where it was a step ago, for drawing between steps. */
  lastX: number;
  lastY: number;
  radius: number;
  health: number;
  maxHealth: number;
  /** The flight's time when it was last hit. */
  hitAt: number;
}

export type RaiderKind = "fighter" | "drone" | "boarder";

export interface Vessel extends Body {
  kind: RaiderKind | "cruiser";
  /** The bearing that it came from, and keeps to. */
  home: number;
  heading: number;
  /** How much of the ship's cruising speed it has, from 0 to 1. */
  momentum: number;
  stunned: number;
  /** Seconds to its next shot or pirate. */
  timer: number;
  escortTimer: number;
  crew: number;
  isDocked: boolean;
}

export interface Saboteur extends Body {
  kind: "saboteur";
  at: HardpointId;
}

export interface Rock extends Body {
  kind: "rock";
}

export type Target = Vessel | Saboteur | Rock;

export interface Gun extends Point {
  at: HardpointId;
  mount: Mount;
  weapon: Weapon;
  /** The unit vector of the arc's middle, and the cosine of half its width. */
  facing: Point;
  arcCosine: number;
  aim: number;
  reloading: number;
  /** What it is hurting in this step, if it is continuous. */
  victims: Target[];
}

export interface Shell {
  from: Point;
  target: Target;
  weapon: Weapon;
  seconds: number;
}

export interface Cloud extends Point {
  radius: number;
  seconds: number;
  caught: Set<Vessel>;
}

/** Raiders that arrive together, once the budget covers them. */
export interface Squad {
  bearing: number;
  members: RaiderKind[];
  cost: number;
}

export type FlightEvent =
  | { type: "shot"; defence: DefenceId; from: Point; target: Target }
  | { type: "blast"; at: Point; radius: number }
  | { type: "destroyed"; target: Target; scrap: number }
  | { type: "struck"; by: Hazard; from: Target; hull: number; shield: number }
  | { type: "boarded"; at: HardpointId }
  | { type: "ability"; id: AbilityId }
  | { type: "cruiser" };

export interface Flight {
  run: Run;
  kind: StretchId;
  difficulty: number;
  /** A stream each, so that what the player does never changes what comes next. */
  dice: { squads: Random; rocks: Random };
  time: number;
  distance: number;
  speed: number;
  ship: Point & { lastY: number };
  /** Damage that the shield has taken and not yet recovered, so a new level adds its charge. */
  shieldSpent: number;
  struckAt: number;
  budget: number;
  squad: Squad | undefined;
  rocksDue: number;
  cruiser: Vessel | undefined;
  burning: number;
  cooldowns: Record<AbilityId, number>;
  guns: Gun[];
  vessels: Vessel[];
  saboteurs: Saboteur[];
  rocks: Rock[];
  shells: Shell[];
  clouds: Cloud[];
  bodiesMade: number;
  /** What happened since it was last emptied, for pictures and sounds. */
  events: FlightEvent[];
}

export function newBody(flight: Flight, { x, y }: Point, radius: number, health: number): Body {
  const id = ++flight.bodiesMade;
  return { id, x, y, lastX: x, lastY: y, radius, health, maxHealth: health, hitAt: -1 };
}

/** Whether a countdown has run out. Thirty steps add up to a second only nearly. */
export function isDue(seconds: number): boolean {
  return seconds < 1e-9;
}
