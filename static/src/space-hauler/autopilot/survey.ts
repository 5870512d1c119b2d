// Many runs of each strategy, and the claims about the balance that their figures must bear out.

import { type Balance, each, STRETCHES, type StretchId } from "../rules/balance";
import { type Leg, playRun } from "./player";
import { STRATEGIES, type StrategyName } from "./strategies";

/** Means per stretch flown. */
interface LegFigures {
  hullLost: number;
  scrap: number;
  fatal: number;
}

export interface Figures {
  wins: number;
  legs: Record<StretchId, LegFigures>;
}

export type Survey = Record<StrategyName, Figures>;

export function measure(balance: Balance, name: StrategyName, runs: number, seed: number): Figures {
  const played = Array.from({ length: runs }, (_, index) =>
    playRun(balance, STRATEGIES[name], seed + index),
  );
  const legs = each(STRETCHES, { hullLost: 0, scrap: 0, fatal: 0 });
  for (const kind of STRETCHES) {
    const flown = played.flatMap((one) => one.legs).filter((leg) => leg.kind === kind);
    const mean = (of: (leg: Leg) => number) =>
      flown.reduce((sum, leg) => sum + of(leg), 0) / flown.length;
    legs[kind] = {
      hullLost: mean((leg) => leg.hullLost),
      scrap: mean((leg) => leg.scrap),
      fatal: mean((leg) => Number(leg.wasFatal)),
    };
  }
  return { wins: played.filter(({ run }) => run.phase === "won").length / runs, legs };
}

export const CLAIMS: Record<string, (survey: Survey) => boolean> = {
  "The pirate route costs the most hull and ends the most runs": (survey) => {
    const { pirate, open, belt } = survey["good, any route"].legs;
    return [open, belt].every(
      (other) => pirate.hullLost > other.hullLost * 1.25 && pirate.fatal > other.fatal,
    );
  },
  "Always taking the pirate route wins less than avoiding it": (survey) =>
    survey["good, pirate route"].wins < survey["good, safe route"].wins,
  "The belt costs at least twice the hull with no answer to rocks": (survey) =>
    survey["no rock answer"].legs.belt.hullLost >= survey["good, any route"].legs.belt.hullLost * 2,
  "No single upgrade or defence wins over 10% of runs": (survey) =>
    Object.entries(survey).every(([name, { wins }]) => !name.startsWith("only") || wins <= 0.1),
  "Buying nothing always loses": (survey) => survey["buys nothing"].wins === 0,
  "A good strategy wins 30 to 70% of runs": (survey) =>
    [survey["good, any route"], survey["good, safe route"]].every(
      ({ wins }) => wins >= 0.3 && wins <= 0.7,
    ),
};
