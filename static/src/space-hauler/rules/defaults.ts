// The committed balance, for tests and the autopilot. Players get theirs from a pack.

import committed from "../../../../games/space_hauler/defaults.json";
import { type Balance, parseBalance } from "./balance";

export const DEFAULTS = parseBalance(committed);

/** The design document's figures: the defaults with every tuned number put back. */
export function untuned(): Balance {
  const balance = structuredClone(DEFAULTS);
  const { ship, upgrades, defences, enemies, stretches, voyage, asteroids } = balance;
  Object.assign(ship.hauler, { starting_scrap: 100, level_range_gain: 0 });
  Object.assign(upgrades.shield, { cost: 80, capacity: 60, recharge: 12 });
  Object.assign(defences.field, { range: 2.5, dps: 15 });
  Object.assign(defences.laser, { dps: 8, rock_dps: 60 });
  Object.assign(defences.plasma, { range: 4.5, dps: 35 });
  Object.assign(defences.flak, { cost: 65, reload: 1.2 });
  defences.harpoon.damage = 40;
  enemies.fighter.scrap = 8;
  enemies.drone.scrap = 12;
  enemies.boarder.health = 80;
  enemies.saboteur.health = 20;
  Object.assign(enemies.cruiser, { health: 1500, damage: 15, approach: 2, stun_resistance: 0 });
  stretches.belt.rock_rate = 0.4;
  asteroids.rock.scrap = 2;
  Object.assign(voyage.standard, { station_chance: 25, budget: 0.25, budget_gain: 0.1 });
  // It has no squads, and its pirates never toughen.
  Object.assign(voyage.standard, { squad: 0.1, squad_gain: 0, health_gain: 0 });
  return balance;
}
