// Who loses what: the ship's shield and hull, and its targets' health.

import type { DefenceId, Hazard } from "../rules/balance";
import { collisionShare, maxShield, scrapFactor } from "../rules/figures";
import { type Flight, isDue, STEP, type Target, type Vessel } from "./state";

export function shieldOf(flight: Flight): number {
  return maxShield(flight.run) - flight.shieldSpent;
}

export function strike(flight: Flight, from: Target, by: Hazard, damage: number): void {
  const { run } = flight;
  const amount = by === "rock" || by === "drone" ? damage * collisionShare(run) : damage;
  // A pirate on the hull is already inside the shield.
  const shield = by === "saboteur" ? 0 : Math.min(amount, shieldOf(flight));
  const hull = Math.min(amount - shield, run.hull);
  flight.shieldSpent += shield;
  flight.struckAt = flight.time;
  run.hull -= hull;
  run.tally.suffered[by] += hull;
  flight.events.push({ type: "struck", by, from, hull, shield });
}

export function rechargeShield(flight: Flight): void {
  const { recharge, recharge_delay } = flight.run.balance.upgrades.shield;
  if (isDue(flight.struckAt + recharge_delay - flight.time)) {
    flight.shieldSpent = Math.max(0, flight.shieldSpent - recharge * STEP);
  }
}

export function hurt(flight: Flight, target: Target, by: DefenceId, damage: number): void {
  if (target.health <= 0) return;
  const { run } = flight;
  const dealt = Math.min(damage, target.health);
  run.tally.dealt[by] += dealt;
  target.health -= dealt;
  target.hitAt = flight.time;
  if (target.health > 0) return;

  const worth =
    target.kind === "rock"
      ? run.balance.asteroids.rock.scrap * target.radius
      : run.balance.enemies[target.kind].scrap;
  const scrap = Math.round(worth * scrapFactor(run.balance, flight.kind));
  run.scrap += scrap;
  run.tally.scrap += scrap;
  run.tally[target.kind === "rock" ? "rocks" : "kills"]++;
  flight.events.push({ type: "destroyed", target, scrap });
}

/** What hits the hull is gone, and leaves no scrap. */
export function collide(flight: Flight, target: Target, by: Hazard, damage: number): void {
  target.health = 0;
  strike(flight, target, by, damage);
  flight.events.push({ type: "destroyed", target, scrap: 0 });
}

export function stun(flight: Flight, vessel: Vessel, seconds: number): void {
  const { stun_resistance } = flight.run.balance.enemies.cruiser;
  const share = vessel.kind === "cruiser" ? 1 - stun_resistance / 100 : 1;
  vessel.stunned = Math.max(vessel.stunned, seconds * share);
  vessel.isDocked = false;
}
