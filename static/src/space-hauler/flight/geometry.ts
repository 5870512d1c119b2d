// Angles, distances and the shape of the hull.

import type { HardpointId } from "../rules/balance";
import type { Flight, Point } from "./state";

/** The hull collides as a capsule: its radius around a keel this long each way. */
export const HALF_KEEL = 2;

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function distance(from: Point, to: Point): number {
  // Math.hypot is several times slower, and this is the simulation's inner loop.
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The shorter turn from one angle to another. */
export function turn(from: number, to: number): number {
  const angle = to - from;
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

export function offset(from: Point, angle: number, metres: number): Point {
  return { x: from.x + Math.cos(angle) * metres, y: from.y + Math.sin(angle) * metres };
}

export function isInSector(from: Point, facing: Point, cosine: number, target: Point): boolean {
  const along = (target.x - from.x) * facing.x + (target.y - from.y) * facing.y;
  return along >= cosine * distance(from, target) - 1e-9;
}

export function nearestOnKeel({ ship }: Flight, to: Point): Point {
  return { x: clamp(to.x, -HALF_KEEL, HALF_KEEL), y: ship.y };
}

/** Metres between a body's edge and the hull. */
export function gapToHull(flight: Flight, body: Point & { radius: number }): number {
  const { radius } = flight.run.balance.ship.hauler;
  return distance(body, nearestOnKeel(flight, body)) - body.radius - radius;
}

export function hardpointPosition(flight: Flight, id: HardpointId): Point {
  const { x, y } = flight.run.balance.hardpoints[id];
  return { x, y: flight.ship.y + y };
}
