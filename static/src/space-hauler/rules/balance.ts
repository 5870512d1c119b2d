// The numbers of the game, as a content pack carries them. Units are in the Django models.

import * as v from "valibot";

const figure = v.pipe(v.number(), v.finite());
const amount = v.pipe(figure, v.minValue(0));
const positive = v.pipe(figure, v.gtValue(0));

function row<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.object({ name: v.string(), ...entries });
}

export function each<const Key extends string, Schema>(keys: readonly Key[], schema: Schema) {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
}

export const HARDPOINTS = [
  "bow",
  "port_fore",
  "port_aft",
  "starboard_fore",
  "starboard_aft",
  "stern",
  "front_pod_port",
  "front_pod_starboard",
  "rear_pod_port",
  "rear_pod_starboard",
] as const;
export const DEFENCES = ["autocannon", "field", "laser", "plasma", "flak", "harpoon"] as const;
export const UPGRADES = ["plating", "shield", "pilot", "front_pod", "rear_pod"] as const;
export const ABILITIES = ["afterburner", "debris"] as const;
export const COMMON_STRETCHES = ["open", "belt", "pirate"] as const;
export const STRETCHES = [...COMMON_STRETCHES, "destination"] as const;
export const HAZARDS = ["fighter", "drone", "saboteur", "cruiser", "rock"] as const;

export type HardpointId = (typeof HARDPOINTS)[number];
export type DefenceId = (typeof DEFENCES)[number];
export type UpgradeId = (typeof UPGRADES)[number];
export type AbilityId = (typeof ABILITIES)[number];
export type StretchId = (typeof STRETCHES)[number];
/** What can hurt the ship. */
export type Hazard = (typeof HAZARDS)[number];

const defence = { cost: amount, range: positive, unlock_after: amount };
const salvo = { ...defence, damage: amount, reload: positive };
const tiered = { cost: amount, levels: positive };
const pirate = { health: positive, scrap: amount };
const vessel = { ...pirate, approach: positive, radius: positive };
const raider = { ...vessel, spawn_cost: positive, min_difficulty: amount };
const gunship = { damage: amount, interval: positive, standoff: positive };
const ability = { cooldown: positive, duration: positive };
const spawning = { spawn_near: positive, spawn_far: positive };

export const BalanceSchema = v.object({
  ship: v.object({
    hauler: row({
      ...each(["hull", "speed", "radius", "max_level", "repair_per_scrap"], positive),
      ...each(["starting_scrap", "refund", "level_gain", "level_range_gain"], amount),
    }),
  }),
  hardpoints: v.object(each(HARDPOINTS, row(each(["x", "y", "facing", "arc"], figure)))),
  upgrades: v.object({
    plating: row({ ...tiered, hull: amount, collision_cut: amount }),
    shield: row({ ...tiered, capacity: amount, recharge: amount, recharge_delay: amount }),
    pilot: row({ ...tiered, ...each(["speed_gain", "slide", "sight", "leeway"], amount) }),
    front_pod: row({ cost: amount }),
    rear_pod: row({ cost: amount }),
  }),
  defences: v.object({
    autocannon: row(salvo),
    field: row({ ...defence, dps: amount }),
    laser: row({ ...defence, dps: amount, rock_dps: amount }),
    plasma: row({ ...defence, dps: amount, cone: positive }),
    flak: row({ ...salvo, blast: positive }),
    harpoon: row({ ...salvo, stun: amount }),
  }),
  enemies: v.object({
    fighter: row({ ...raider, ...gunship }),
    drone: row({ ...raider, damage: amount }),
    boarder: row({ ...raider, crew: amount, interval: positive }),
    saboteur: row({ ...pirate, dps: amount }),
    cruiser: row({
      ...vessel,
      ...gunship,
      escort_interval: positive,
      appears_at: amount,
      stun_resistance: amount,
    }),
  }),
  abilities: v.object({
    afterburner: row({ ...ability, boost: positive }),
    debris: row({ ...ability, length: positive, behind: amount, stun: amount }),
  }),
  stretches: v.object(
    each(
      STRETCHES,
      row({ risk: amount, arc_from: figure, arc_to: figure, rock_rate: amount, squad: positive }),
    ),
  ),
  voyage: v.object({
    standard: row({
      ...spawning,
      ...each(["length", "layers", "min_nodes", "max_nodes", "squad", "leave_distance"], positive),
      ...each(["station_chance", "risk_bonus", "budget", "budget_gain"], amount),
      ...each(["squad_gain", "health_gain"], amount),
    }),
  }),
  asteroids: v.object({
    rock: row({
      ...spawning,
      ...each(["min_radius", "max_radius", "health"], positive),
      ...each(["spread", "damage", "scrap"], amount),
    }),
  }),
});

export type Balance = v.InferOutput<typeof BalanceSchema>;

export function parseBalance(data: unknown): Balance {
  return v.parse(BalanceSchema, data);
}
