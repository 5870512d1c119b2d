// A stretch from gate to gate, one fixed step at a time.

import { Random } from "../../common/arcade/random";
import { ABILITIES, each } from "../rules/balance";
import { difficultyOf } from "../rules/figures";
import { type Order, place, type Refusal } from "../rules/orders";
import { currentNode, finishStretch, type Run } from "../rules/run";
import { runAbilities } from "./abilities";
import { rechargeShield } from "./damage";
import { fireGuns, refit } from "./guns";
import { movePirates } from "./pirates";
import { moveRocks, steer } from "./rocks";
import { spawnPirates } from "./spawning";
import { type Flight, STEP, type Target } from "./state";

/** The ship at the gate of the node that it is on. Off a stretch, it is in open space. */
export function prepareFlight(run: Run): Flight {
  const node = currentNode(run);
  const kind = !node || node.kind === "station" ? "open" : node.kind;
  const seeds = new Random(node?.seed ?? 0);
  const flight: Flight = {
    run,
    kind,
    difficulty: difficultyOf(run, kind),
    dice: { squads: new Random(seeds.seed()), rocks: new Random(seeds.seed()) },
    time: 0,
    distance: 0,
    speed: 0,
    ship: { x: 0, y: 0, lastY: 0 },
    shieldSpent: 0,
    struckAt: Number.NEGATIVE_INFINITY,
    budget: 0,
    squad: undefined,
    rocksDue: 0,
    cruiser: undefined,
    burning: 0,
    cooldowns: each(ABILITIES, 0),
    guns: [],
    vessels: [],
    saboteurs: [],
    rocks: [],
    shells: [],
    clouds: [],
    bodiesMade: 0,
    events: [],
  };
  refit(flight);
  return flight;
}

/** An order on a stretch: the guns follow at once. */
export function outfit(flight: Flight, order: Order): Refusal | undefined {
  const refusal = place(flight.run, order);
  if (!refusal) refit(flight);
  return refusal;
}

export function depart({ run }: Flight): void {
  if (run.phase === "gate") run.phase = "flight";
}

export function step(flight: Flight): void {
  const { run } = flight;
  if (run.phase !== "flight") return;
  flight.time += STEP;
  run.tally.seconds += STEP;
  runAbilities(flight);
  flight.distance += flight.speed * STEP;
  steer(flight);
  spawnPirates(flight);
  moveRocks(flight);
  movePirates(flight);
  fireGuns(flight);
  rechargeShield(flight);
  flight.vessels = survivors(flight.vessels);
  flight.saboteurs = survivors(flight.saboteurs);
  flight.rocks = survivors(flight.rocks);

  if (run.hull <= 0) run.phase = "lost";
  else if (metresLeft(flight) === 0 && !isBlockaded(flight)) finishStretch(run);
}

export function metresLeft({ run, distance }: Flight): number {
  return Math.max(0, run.balance.voyage.standard.length - distance);
}

export function isBlockaded({ cruiser }: Flight): boolean {
  return cruiser !== undefined && isAlive(cruiser);
}

function survivors<Body extends Target>(bodies: Body[]): Body[] {
  return bodies.every(isAlive) ? bodies : bodies.filter(isAlive);
}

function isAlive(target: Target): boolean {
  return target.health > 0;
}
