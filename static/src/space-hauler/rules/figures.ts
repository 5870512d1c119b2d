// What the balance and the levels bought add up to. The simulation and the tooltips both ask here.

import type { Balance, DefenceId, HardpointId, StretchId, UpgradeId } from "./balance";
import type { Run } from "./run";

type Fitted = Pick<Run, "balance" | "upgrades">;

/** A defence at one level. A figure that it does not have is 0. */
export interface Weapon {
  range: number;
  damage: number;
  reload: number;
  dps: number;
  rockDps: number;
  stun: number;
  cone: number;
  blast: number;
}

const NONE = { damage: 0, reload: 0, dps: 0, rock_dps: 0, stun: 0, cone: 0, blast: 0 };

export function weaponOf(balance: Balance, id: DefenceId, level: number): Weapon {
  const base = { ...NONE, ...balance.defences[id] };
  const { level_gain, level_range_gain } = balance.ship.hauler;
  const power = grown(level_gain, level - 1);
  return {
    range: base.range * grown(level_range_gain, level - 1),
    damage: base.damage * power,
    reload: base.reload,
    dps: (base.reload ? base.damage / base.reload : base.dps) * power,
    rockDps: base.rock_dps * power,
    stun: base.stun * power,
    cone: base.cone,
    blast: base.blast,
  };
}

/** The factor after some steps of a percentage, without compounding. */
export function grown(percent: number, steps: number): number {
  return 1 + (percent * steps) / 100;
}

export function maxHull({ balance, upgrades }: Fitted): number {
  return balance.ship.hauler.hull + balance.upgrades.plating.hull * upgrades.plating;
}

/** The share of a collision's damage that gets through the plating. */
export function collisionShare({ balance, upgrades }: Fitted): number {
  return Math.max(0, grown(-balance.upgrades.plating.collision_cut, upgrades.plating));
}

export function maxShield({ balance, upgrades }: Fitted): number {
  return balance.upgrades.shield.capacity * upgrades.shield;
}

export function cruiseSpeed({ balance, upgrades }: Fitted): number {
  return balance.ship.hauler.speed * grown(balance.upgrades.pilot.speed_gain, upgrades.pilot);
}

export function slideSpeed({ balance, upgrades }: Fitted): number {
  return balance.upgrades.pilot.slide * upgrades.pilot;
}

export function levelsOf(balance: Balance, id: UpgradeId): number {
  const upgrade = balance.upgrades[id];
  return "levels" in upgrade ? upgrade.levels : 1;
}

export function podOf(id: HardpointId): UpgradeId | undefined {
  return (["front_pod", "rear_pod"] as const).find((pod) => id.startsWith(pod));
}

export function hasHardpoint({ upgrades }: Fitted, id: HardpointId): boolean {
  const pod = podOf(id);
  return !pod || upgrades[pod] > 0;
}

/** Stretches count from 0, and a Station is not one. */
export function difficultyOf(run: Run, kind: StretchId): number {
  return run.cleared + run.balance.stretches[kind].risk;
}

export function scrapFactor(balance: Balance, kind: StretchId): number {
  return grown(balance.voyage.standard.risk_bonus, balance.stretches[kind].risk);
}
