// Everything that scrap buys. An order is quoted first, so a button can say why it is off.

import type { DefenceId, HardpointId, UpgradeId } from "./balance";
import { hasHardpoint, levelsOf, maxHull } from "./figures";
import type { Run } from "./run";

export type Order =
  /** On an armed hardpoint this is a swap: the old defence is sold towards the new one. */
  | { type: "mount"; at: HardpointId; defence: DefenceId }
  | { type: "improve"; at: HardpointId }
  | { type: "sell"; at: HardpointId }
  | { type: "move"; at: HardpointId; to: HardpointId }
  | { type: "fit"; upgrade: UpgradeId }
  /** Up to this much hull: less if less is missing, or if the scrap runs out. */
  | { type: "repair"; hull: number };

export type Refusal =
  | "scrap"
  | "locked"
  | "no_hardpoint"
  | "empty"
  | "same"
  | "top_level"
  | "in_flight"
  | "no_station"
  | "intact"
  | "over";

export interface Quote {
  /** Negative when scrap comes back. */
  price: number;
  refusal?: Refusal;
}

interface Deal extends Quote {
  deliver?(): void;
}

export function quote(run: Run, order: Order): Deal {
  if (run.phase === "won" || run.phase === "lost") return refuse("over");
  const deal = dealFor(run, order);
  return deal.price > run.scrap ? { price: deal.price, refusal: "scrap" } : deal;
}

/** Carries the order out, or changes nothing and says why. */
export function place(run: Run, order: Order): Refusal | undefined {
  const { price, refusal, deliver } = quote(run, order);
  if (refusal) return refusal;
  run.scrap -= price;
  deliver?.();
  return undefined;
}

function refuse(refusal: Refusal): Deal {
  return { price: 0, refusal };
}

function dealFor(run: Run, order: Order): Deal {
  if (order.type === "fit") return fitting(run, order.upgrade);
  if (order.type === "repair") return repairing(run, order.hull);
  if (!hasHardpoint(run, order.at)) return refuse("no_hardpoint");

  const { balance, mounts } = run;
  const mount = mounts[order.at];
  const refund = Math.floor(((mount?.spent ?? 0) * balance.ship.hauler.refund) / 100);
  if (order.type === "mount") {
    const { defence } = order;
    if (!run.unlocked.includes(defence)) return refuse("locked");
    if (mount?.defence === defence) return refuse("same");
    const { cost } = balance.defences[defence];
    return {
      price: cost - refund,
      deliver() {
        mounts[order.at] = { defence, level: 1, spent: cost };
      },
    };
  }

  if (!mount) return refuse("empty");
  switch (order.type) {
    case "sell":
      return { price: -refund, deliver: () => delete mounts[order.at] };
    case "improve": {
      if (mount.level >= balance.ship.hauler.max_level) return refuse("top_level");
      const { cost } = balance.defences[mount.defence];
      return {
        price: cost,
        deliver() {
          mounts[order.at] = { ...mount, level: mount.level + 1, spent: mount.spent + cost };
        },
      };
    }
    case "move":
      if (run.phase === "flight") return refuse("in_flight");
      if (!hasHardpoint(run, order.to)) return refuse("no_hardpoint");
      return {
        price: 0,
        deliver() {
          [mounts[order.at], mounts[order.to]] = [mounts[order.to], mount];
        },
      };
  }
}

function fitting(run: Run, id: UpgradeId): Deal {
  const level = run.upgrades[id] + 1;
  if (level > levelsOf(run.balance, id)) return refuse("top_level");
  return {
    price: run.balance.upgrades[id].cost * level,
    deliver() {
      const before = maxHull(run);
      run.upgrades[id] = level;
      run.hull += maxHull(run) - before;
    },
  };
}

/** The hull that a repair order would restore. */
export function repairable(run: Run, wanted: number): number {
  const affordable = run.scrap * run.balance.ship.hauler.repair_per_scrap;
  return Math.min(wanted, maxHull(run) - run.hull, affordable);
}

function repairing(run: Run, wanted: number): Deal {
  if (run.phase !== "station") return refuse("no_station");
  if (run.hull >= maxHull(run)) return refuse("intact");
  const hull = repairable(run, wanted);
  if (hull <= 0) return refuse("scrap");
  return {
    price: Math.min(run.scrap, Math.ceil(hull / run.balance.ship.hauler.repair_per_scrap)),
    deliver() {
      run.hull += hull;
    },
  };
}
