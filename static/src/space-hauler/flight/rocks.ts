// Asteroids, and the pilot who slides out of their way.

import { slideSpeed } from "../rules/figures";
import { collide } from "./damage";
import { clamp, gapToHull, HALF_KEEL } from "./geometry";
import { type Flight, newBody, type Point, type Rock, STEP } from "./state";

/** The room that the pilot likes to leave, and the spacing of the lanes that they weigh up. */
const CLEARANCE = 0.2;
const LANE = 0.5;

export function placeRock(flight: Flight, at: Point, radius: number): Rock {
  const health = flight.run.balance.asteroids.rock.health * radius;
  const rock = Object.assign(newBody(flight, at, radius, health), { kind: "rock" as const });
  flight.rocks.push(rock);
  return rock;
}

export function moveRocks(flight: Flight): void {
  const { asteroids, stretches, voyage } = flight.run.balance;
  const { spawn_near, spawn_far, spread, min_radius, max_radius, damage } = asteroids.rock;
  const dice = flight.dice.rocks;
  flight.rocksDue += stretches[flight.kind].rock_rate * STEP;
  for (; flight.rocksDue >= 1; flight.rocksDue--) {
    const at = { x: dice.between(spawn_near, spawn_far), y: dice.between(-spread, spread) };
    placeRock(flight, at, dice.between(min_radius, max_radius));
  }

  for (const rock of flight.rocks) {
    rock.lastX = rock.x;
    rock.x -= flight.speed * STEP;
    if (gapToHull(flight, rock) <= 0) collide(flight, rock, "rock", damage * rock.radius);
    else if (rock.x < -voyage.standard.leave_distance) rock.health = 0;
  }
}

export function isOnCollisionCourse(flight: Flight, rock: Rock): boolean {
  const { radius } = flight.run.balance.ship.hauler;
  return rock.x > 0 && Math.abs(rock.y - flight.ship.y) < rock.radius + radius;
}

export function steer(flight: Flight): void {
  const { run, ship } = flight;
  ship.lastY = ship.y;
  const slide = slideSpeed(run);
  if (slide === 0) return;
  const { sight, leeway } = run.balance.upgrades.pilot;
  // The pilot sits in the bow, and looks from there.
  const bow = HALF_KEEL + run.balance.ship.hauler.radius;
  const seen = flight.rocks.filter(
    ({ x, radius }) => x - radius <= bow + sight && x + radius > -bow,
  );
  let best = { lane: 0, cost: Number.POSITIVE_INFINITY };
  for (let lane = -leeway; seen.length > 0 && lane <= leeway; lane += LANE) {
    // Rocks first; then the shortest slide, leaning towards the centre.
    let cost = Math.abs(lane - ship.y) * 0.02 + Math.abs(lane) * 0.01;
    for (const rock of seen) if (wouldHit(flight, rock, lane, slide)) cost += rock.radius;
    if (cost < best.cost) best = { lane, cost };
  }
  ship.y += clamp(best.lane - ship.y, -slide * STEP, slide * STEP);
}

/** Whether the ship, sliding to a lane, is in the rock's way at any time while it passes. */
function wouldHit(flight: Flight, rock: Rock, lane: number, slide: number): boolean {
  const { y } = flight.ship;
  const room = rock.radius + flight.run.balance.ship.hauler.radius + CLEARANCE;
  const after = (metres: number) => {
    const reach = (slide * Math.max(0, metres)) / flight.speed;
    return y + clamp(lane - y, -reach, reach);
  };
  const alongside = HALF_KEEL + room / 2;
  const [first, last] = [after(rock.x - alongside), after(rock.x + alongside)];
  return Math.min(first, last) < rock.y + room && Math.max(first, last) > rock.y - room;
}
