// What each defence aims at, and what it does to it.

import { type DefenceId, HARDPOINTS, type HardpointId } from "../rules/balance";
import { weaponOf } from "../rules/figures";
import type { Mount } from "../rules/run";
import { hurt, stun } from "./damage";
import { bearing, distance, hardpointPosition, isInSector, offset, radians } from "./geometry";
import { isOnCollisionCourse } from "./rocks";
import { type Flight, type Gun, isDue, STEP, type Target } from "./state";

export const SHELL_SECONDS = 0.25;
const ORIGIN = { x: 0, y: 0 };

type Groups = readonly (readonly Target[])[];

const RULES: Record<DefenceId, (flight: Flight, gun: Gun, pirates: Groups) => void> = {
  autocannon(flight, gun, pirates) {
    const target = shoot(flight, gun, pirates);
    if (target) hurt(flight, target, "autocannon", gun.weapon.damage);
  },

  harpoon(flight, gun) {
    const target = shoot(flight, gun, [flight.vessels]);
    if (!target) return;
    hurt(flight, target, "harpoon", gun.weapon.damage);
    if ("stunned" in target) stun(flight, target, gun.weapon.stun);
  },

  flak(flight, gun) {
    const target = shoot(flight, gun, [flight.vessels, flight.saboteurs, flight.rocks]);
    const { x, y, weapon } = gun;
    if (target) flight.shells.push({ from: { x, y }, target, weapon, seconds: SHELL_SECONDS });
  },

  laser(flight, gun, pirates) {
    const threats = flight.rocks.filter((rock) => isOnCollisionCourse(flight, rock));
    const target = aim(gun, [threats]) ?? aim(gun, [flight.rocks]) ?? aim(gun, pirates);
    if (target) burn(flight, gun, target);
  },

  plasma(flight, gun, pirates) {
    if (!aim(gun, pirates)) return;
    const jet = offset(ORIGIN, gun.aim, 1);
    const cosine = Math.cos(radians(gun.weapon.cone / 2));
    for (const group of pirates) {
      for (const target of group) {
        if (canHit(gun, target) && isInSector(gun, jet, cosine, target)) burn(flight, gun, target);
      }
    }
  },

  // It does not aim, so it has no arc.
  field(flight, gun, pirates) {
    for (const group of pirates) {
      for (const target of group) if (isInRange(gun, target)) burn(flight, gun, target);
    }
  },
};

/** Brings the guns into line with what is mounted. */
export function refit(flight: Flight): void {
  const before = flight.guns;
  flight.guns = [];
  for (const at of HARDPOINTS) {
    const mount = flight.run.mounts[at];
    if (!mount) continue;
    const old = before.find((gun) => gun.at === at);
    flight.guns.push(old?.mount === mount ? old : newGun(flight, at, mount, old));
  }
}

function newGun(flight: Flight, at: HardpointId, mount: Mount, old: Gun | undefined): Gun {
  const { balance } = flight.run;
  const { facing, arc } = balance.hardpoints[at];
  const { x, y } = hardpointPosition(flight, at);
  return {
    x,
    y,
    at,
    mount,
    weapon: weaponOf(balance, mount.defence, mount.level),
    facing: offset(ORIGIN, radians(facing), 1),
    arcCosine: Math.cos(radians(arc / 2)),
    aim: old?.aim ?? radians(facing),
    reloading: old?.reloading ?? 0,
    victims: [],
  };
}

export function isSabotaged(flight: Flight, at: HardpointId): boolean {
  return flight.saboteurs.some((saboteur) => saboteur.at === at);
}

export function fireGuns(flight: Flight): void {
  const pirates = [flight.vessels, flight.saboteurs];
  const isQuiet = flight.vessels.length + flight.saboteurs.length + flight.rocks.length === 0;
  for (const gun of flight.guns) {
    gun.y += flight.ship.y - flight.ship.lastY;
    if (gun.victims.length > 0) gun.victims = [];
    if (!isQuiet && !isSabotaged(flight, gun.at)) RULES[gun.mount.defence](flight, gun, pirates);
    // What is left of a step counts towards the next shot, but idle time does not pile up.
    gun.reloading = isDue(gun.reloading) ? 0 : gun.reloading - STEP;
  }

  if (flight.shells.length > 0) landShells(flight);
}

function landShells(flight: Flight): void {
  for (const shell of flight.shells) {
    shell.seconds -= STEP;
    if (!isDue(shell.seconds)) continue;
    const at = { x: shell.target.x, y: shell.target.y };
    const { blast, damage } = shell.weapon;
    flight.events.push({ type: "blast", at, radius: blast });
    for (const target of [...flight.vessels, ...flight.saboteurs, ...flight.rocks]) {
      if (distance(at, target) - target.radius <= blast) hurt(flight, target, "flak", damage);
    }
  }
  flight.shells = flight.shells.filter((shell) => !isDue(shell.seconds));
}

function isInRange(gun: Gun, target: Target): boolean {
  return target.health > 0 && distance(gun, target) - target.radius <= gun.weapon.range;
}

function canHit(gun: Gun, target: Target): boolean {
  if (!isInRange(gun, target)) return false;
  return target.kind === "saboteur" || isInSector(gun, gun.facing, gun.arcCosine, target);
}

/** Turns the gun to the nearest target that it can hit. */
function aim(gun: Gun, groups: Groups): Target | undefined {
  let nearest: Target | undefined;
  for (const group of groups) {
    for (const target of group) {
      if (!canHit(gun, target)) continue;
      if (!nearest || distance(gun, target) < distance(gun, nearest)) nearest = target;
    }
  }
  if (nearest) gun.aim = bearing(gun, nearest);
  return nearest;
}

/** Fires if it is loaded and has a target, and returns that target. */
function shoot(flight: Flight, gun: Gun, groups: Groups): Target | undefined {
  const target = isDue(gun.reloading) ? aim(gun, groups) : undefined;
  if (!target) return undefined;
  gun.reloading += gun.weapon.reload;
  flight.events.push({ type: "shot", defence: gun.mount.defence, from: gun, target });
  return target;
}

function burn(flight: Flight, gun: Gun, target: Target): void {
  const { dps, rockDps } = gun.weapon;
  gun.victims.push(target);
  hurt(flight, target, gun.mount.defence, (target.kind === "rock" ? rockDps : dps) * STEP);
}
