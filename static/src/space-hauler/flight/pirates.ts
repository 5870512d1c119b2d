// How each kind of pirate flies and attacks.

import { HARDPOINTS } from "../rules/balance";
import { cruiseSpeed, hasHardpoint } from "../rules/figures";
import { collide, strike } from "./damage";
import {
  bearing,
  clamp,
  distance,
  gapToHull,
  hardpointPosition,
  nearestOnKeel,
  offset,
  turn,
} from "./geometry";
import { healthOf, launch } from "./spawning";
import { type Flight, isDue, newBody, type Point, STEP, type Vessel } from "./state";

/** Seconds in which a stunned vessel loses all of its speed, or a freed one regains it. */
const COASTING = 1;
/** A gunship fires from this far beyond its station. */
const REACH = 2;
/** Each way from the bearing that it came from, in radians, and how fast. */
const PATROLS = { fighter: { sweep: 0.6, pace: 0.9 }, cruiser: { sweep: 1.3, pace: 0.14 } };
const SABOTEUR_RADIUS = 0.3;

export function movePirates(flight: Flight): void {
  const cruise = cruiseSpeed(flight.run);
  const { leave_distance } = flight.run.balance.voyage.standard;
  for (const vessel of flight.vessels) {
    vessel.lastX = vessel.x;
    vessel.lastY = vessel.y;
    const isStunned = !isDue(vessel.stunned);
    vessel.stunned = Math.max(0, vessel.stunned - STEP);
    vessel.momentum = clamp(vessel.momentum + (isStunned ? -STEP : STEP) / COASTING, 0, 1);
    if (vessel.isDocked) vessel.y += flight.ship.y - flight.ship.lastY;
    // Pirates match the cruising speed, so the afterburner leaves them behind.
    else vessel.x += (cruise * vessel.momentum - flight.speed) * STEP;
    if (!isStunned) act(flight, vessel);

    if (distance(vessel, flight.ship) <= leave_distance) continue;
    // The cruiser must be beaten, so it cannot be shaken off.
    if (vessel.kind !== "cruiser") vessel.health = 0;
    else Object.assign(vessel, offset(flight.ship, bearing(flight.ship, vessel), leave_distance));
  }

  for (const saboteur of flight.saboteurs) {
    saboteur.lastY = saboteur.y;
    saboteur.y = hardpointPosition(flight, saboteur.at).y;
    strike(flight, saboteur, "saboteur", flight.run.balance.enemies.saboteur.dps * STEP);
  }
}

function act(flight: Flight, vessel: Vessel): void {
  const { drone, cruiser } = flight.run.balance.enemies;
  switch (vessel.kind) {
    case "fighter":
      patrol(flight, vessel, "fighter");
      break;
    case "drone":
      flyTo(flight, vessel, flight.ship);
      if (gapToHull(flight, vessel) <= 0) collide(flight, vessel, "drone", drone.damage);
      break;
    case "boarder":
      board(flight, vessel);
      break;
    case "cruiser":
      patrol(flight, vessel, "cruiser");
      vessel.escortTimer -= STEP;
      if (isDue(vessel.escortTimer)) {
        vessel.escortTimer += cruiser.escort_interval;
        launch(flight, "fighter", vessel, bearing(flight.ship, vessel));
      }
      break;
  }
}

function flyTo(flight: Flight, vessel: Vessel, goal: Point): void {
  const gap = distance(vessel, goal);
  if (gap === 0) return;
  const share = Math.min(1, (flight.run.balance.enemies[vessel.kind].approach * STEP) / gap);
  vessel.heading = bearing(vessel, goal);
  vessel.x += (goal.x - vessel.x) * share;
  vessel.y += (goal.y - vessel.y) * share;
}

function patrol(flight: Flight, vessel: Vessel, kind: "fighter" | "cruiser"): void {
  const { standoff, damage, interval } = flight.run.balance.enemies[kind];
  const { sweep, pace } = PATROLS[kind];
  const now = bearing(flight.ship, vessel);
  const wanted = vessel.home + sweep * Math.sin(flight.time * pace + vessel.id * 2.4);
  // A little way round at a time, so that it goes about the hull and not through it.
  const station = offset(flight.ship, now + clamp(turn(now, wanted), -0.5, 0.5), standoff);
  flyTo(flight, vessel, station);
  vessel.heading = now + Math.PI;

  if (distance(vessel, flight.ship) > standoff + REACH) return;
  if (isDue(vessel.timer)) {
    vessel.timer += interval;
    strike(flight, vessel, kind, damage);
  }
  vessel.timer -= STEP;
}

function board(flight: Flight, vessel: Vessel): void {
  if (vessel.crew === 0) {
    // Empty, it runs for home, and can still be shot down on the way.
    vessel.isDocked = false;
    flyTo(flight, vessel, offset(vessel, bearing(flight.ship, vessel), 1));
  } else if (!vessel.isDocked) {
    flyTo(flight, vessel, nearestOnKeel(flight, vessel));
    vessel.isDocked = gapToHull(flight, vessel) <= 0;
  } else {
    if (isDue(vessel.timer) && landSaboteur(flight, vessel)) {
      vessel.crew--;
      vessel.timer = flight.run.balance.enemies.boarder.interval;
    }
    vessel.timer -= STEP;
  }
}

/** On the nearest hardpoint that has no pirate, and an armed one if there is any. */
export function landSaboteur(flight: Flight, from: Point): boolean {
  const { run, saboteurs } = flight;
  const free = HARDPOINTS.filter(
    (id) => hasHardpoint(run, id) && !saboteurs.some((saboteur) => saboteur.at === id),
  );
  const armed = free.filter((id) => run.mounts[id]);
  const [at] = (armed.length > 0 ? armed : free).sort(
    (one, other) =>
      distance(from, hardpointPosition(flight, one)) -
      distance(from, hardpointPosition(flight, other)),
  );
  if (!at) return false;
  const health = healthOf(flight, "saboteur");
  const body = newBody(flight, hardpointPosition(flight, at), SABOTEUR_RADIUS, health);
  saboteurs.push(Object.assign(body, { kind: "saboteur" as const, at }));
  flight.events.push({ type: "boarded", at });
  return true;
}
