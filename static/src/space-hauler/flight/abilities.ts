// The afterburner and the debris cloud.

import { ABILITIES, type AbilityId } from "../rules/balance";
import { cruiseSpeed } from "../rules/figures";
import { stun } from "./damage";
import { distance } from "./geometry";
import { type Flight, isDue, STEP } from "./state";

export function isReady(flight: Flight, id: AbilityId): boolean {
  return flight.run.phase === "flight" && isDue(flight.cooldowns[id]);
}

export function activate(flight: Flight, id: AbilityId): boolean {
  if (!isReady(flight, id)) return false;
  const { abilities } = flight.run.balance;
  flight.cooldowns[id] = abilities[id].cooldown;
  flight.events.push({ type: "ability", id });
  if (id === "afterburner") {
    flight.burning = abilities.afterburner.duration;
  } else {
    const { behind, length, duration } = abilities.debris;
    const at = { x: -behind, y: flight.ship.y };
    flight.clouds.push({ ...at, radius: length / 2, seconds: duration, caught: new Set() });
  }
  return true;
}

export function runAbilities(flight: Flight): void {
  const { afterburner, debris } = flight.run.balance.abilities;
  flight.speed = cruiseSpeed(flight.run) * (isDue(flight.burning) ? 1 : afterburner.boost);
  flight.burning = Math.max(0, flight.burning - STEP);
  for (const id of ABILITIES) flight.cooldowns[id] = Math.max(0, flight.cooldowns[id] - STEP);

  // A cloud stays where it was dropped, so the pursuers fly into it.
  for (const cloud of flight.clouds) {
    cloud.x -= flight.speed * STEP;
    cloud.seconds -= STEP;
    for (const vessel of flight.vessels) {
      if (cloud.caught.has(vessel) || distance(cloud, vessel) > cloud.radius + vessel.radius) {
        continue;
      }
      cloud.caught.add(vessel);
      stun(flight, vessel, debris.stun);
    }
  }
  flight.clouds = flight.clouds.filter((cloud) => !isDue(cloud.seconds));
}
