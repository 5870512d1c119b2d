// Where pirates come from: a budget that grows each second, spent on squads.

import { grown } from "../rules/figures";
import { clamp, offset, radians } from "./geometry";
import { type Flight, newBody, type Point, type Squad, STEP, type Vessel } from "./state";

const RAIDERS = ["fighter", "drone", "boarder"] as const;
/** How far from its squad's bearing a raider may be. */
const SCATTER = radians(20);

/** Points a second. */
export function budgetRate({ run, difficulty }: Flight): number {
  const { budget, budget_gain } = run.balance.voyage.standard;
  return budget + budget_gain * difficulty;
}

export function attackArc({ run, kind }: Flight): [number, number] {
  const { arc_from, arc_to } = run.balance.stretches[kind];
  return [radians(arc_from), radians(arc_to)];
}

export function healthOf(flight: Flight, kind: Vessel["kind"] | "saboteur"): number {
  const { enemies, voyage } = flight.run.balance;
  const steps = kind === "cruiser" ? 0 : flight.difficulty;
  return enemies[kind].health * grown(voyage.standard.health_gain, steps);
}

export function launch(flight: Flight, kind: Vessel["kind"], at: Point, home: number): Vessel {
  const { enemies } = flight.run.balance;
  const vessel = Object.assign(newBody(flight, at, enemies[kind].radius, healthOf(flight, kind)), {
    kind,
    home,
    heading: home + Math.PI,
    momentum: 1,
    stunned: 0,
    timer: 0,
    escortTimer: enemies.cruiser.escort_interval,
    crew: enemies.boarder.crew,
    isDocked: false,
  });
  flight.vessels.push(vessel);
  return vessel;
}

export function spawnPirates(flight: Flight): void {
  const { spawn_near, spawn_far, length } = flight.run.balance.voyage.standard;
  const dice = flight.dice.squads;
  const [from, to] = attackArc(flight);
  const arrive = (kind: Vessel["kind"], angle: number) =>
    launch(flight, kind, offset(flight.ship, angle, dice.between(spawn_near, spawn_far)), angle);

  flight.budget += budgetRate(flight) * STEP;
  flight.squad ??= muster(flight);
  const { squad } = flight;
  if (squad && flight.budget >= squad.cost) {
    flight.budget -= squad.cost;
    flight.squad = undefined;
    for (const kind of squad.members) {
      arrive(kind, clamp(squad.bearing + dice.between(-SCATTER, SCATTER), from, to));
    }
  }

  const cue = (length * flight.run.balance.enemies.cruiser.appears_at) / 100;
  if (flight.kind === "destination" && !flight.cruiser && flight.distance >= cue) {
    flight.cruiser = arrive("cruiser", (from + to) / 2);
    flight.events.push({ type: "cruiser" });
  }
}

function muster(flight: Flight): Squad | undefined {
  const { enemies, voyage, stretches } = flight.run.balance;
  const dice = flight.dice.squads;
  const kinds = RAIDERS.filter((kind) => enemies[kind].min_difficulty <= flight.difficulty);
  if (kinds.length === 0) return undefined;
  // Each kind gets an equal share of the points, so the cheap ones are the many.
  const odds = kinds.flatMap((kind) =>
    Array<typeof kind>(Math.ceil(12 / enemies[kind].spawn_cost)).fill(kind),
  );
  const usual = voyage.standard.squad + voyage.standard.squad_gain * flight.difficulty;
  const size = ((usual * stretches[flight.kind].squad) / 100) * dice.between(0.5, 1.5);
  const squad: Squad = { bearing: dice.between(...attackArc(flight)), members: [], cost: 0 };
  while (squad.cost < size) {
    const kind = dice.pick(odds);
    squad.members.push(kind);
    squad.cost += enemies[kind].spawn_cost;
  }
  return squad;
}
