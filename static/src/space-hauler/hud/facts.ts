// What a tooltip or a panel says of a defence, an upgrade or an ability.

import type { AbilityId, Balance, DefenceId, UpgradeId } from "../rules/balance";
import {
  collisionShare,
  cruiseSpeed,
  levelsOf,
  maxHull,
  maxShield,
  slideSpeed,
  weaponOf,
} from "../rules/figures";
import type { Run } from "../rules/run";
import { FIGURES, figure } from "../texts";

export interface Fact {
  label: string;
  now: string;
  /** At the next level, if that changes it. */
  next?: string | undefined;
}

type Figure = [label: string, value: number, unit?: string];

function compare(now: Figure[], next: Figure[] = now): Fact[] {
  return now.flatMap(([label, value, unit = ""], index) => {
    const later = next[index]?.[1] ?? value;
    if (value === 0 && later === 0) return [];
    const changes = later !== value;
    return {
      label,
      now: figure(value) + (changes ? "" : unit),
      next: changes ? figure(later) + unit : undefined,
    };
  });
}

function weaponFigures(balance: Balance, id: DefenceId, level: number): Figure[] {
  const weapon = weaponOf(balance, id, level);
  return [
    [FIGURES.dps, weapon.dps],
    [FIGURES.range, weapon.range, " m"],
    [FIGURES.rockDps, weapon.rockDps, "/s"],
    [FIGURES.damage, weapon.damage],
    [FIGURES.reload, weapon.reload, " s"],
    [FIGURES.stun, weapon.stun, " s"],
    [FIGURES.cone, weapon.cone, "°"],
    [FIGURES.blast, weapon.blast, " m"],
  ];
}

/** With no level, it is the defence as it is sold. */
export function defenceFacts(balance: Balance, id: DefenceId, level?: number): Fact[] {
  const next = level && Math.min(level + 1, balance.ship.hauler.max_level);
  return compare(weaponFigures(balance, id, level ?? 1), weaponFigures(balance, id, next ?? 1));
}

function upgradeFigures({ balance, upgrades }: Run, id: UpgradeId, level: number): Figure[] {
  const ship = { balance, upgrades: { ...upgrades, [id]: level } };
  const { recharge, recharge_delay } = balance.upgrades.shield;
  switch (id) {
    case "plating":
      return [
        [FIGURES.maxHull, maxHull(ship)],
        [FIGURES.collisions, collisionShare(ship) * 100, "%"],
      ];
    case "shield":
      return [
        [FIGURES.shield, maxShield(ship)],
        [FIGURES.recharge, recharge, "/s"],
        [FIGURES.delay, recharge_delay, " s"],
      ];
    case "pilot":
      return [
        [FIGURES.speed, cruiseSpeed(ship), " m/s"],
        [FIGURES.slide, slideSpeed(ship), " m/s"],
      ];
    default:
      return [];
  }
}

export function upgradeFacts(run: Run, id: UpgradeId): Fact[] {
  const level = run.upgrades[id];
  const next = Math.min(level + 1, levelsOf(run.balance, id));
  return compare(upgradeFigures(run, id, level), upgradeFigures(run, id, next));
}

export function abilityFacts({ abilities }: Balance, id: AbilityId): Fact[] {
  const effects: Figure[] =
    id === "afterburner"
      ? [[FIGURES.speed, abilities.afterburner.boost, "×"]]
      : [
          [FIGURES.stun, abilities.debris.stun, " s"],
          [FIGURES.length, abilities.debris.length, " m"],
        ];
  return compare([
    ...effects,
    [FIGURES.duration, abilities[id].duration, " s"],
    [FIGURES.recharge, abilities[id].cooldown, " s"],
  ]);
}
