// What staff tune, as a pack holds it, and the figures that the admin's validation also reads.
import fairness from "../../../../games/pulo_da_conta/fairness.json";

export const FAIRNESS = fairness;
export const STEP_SECONDS = 1 / FAIRNESS.steps_per_second;

export const OPERATIONS = ["addition", "subtraction", "multiplication", "division"] as const;
export type Operation = (typeof OPERATIONS)[number];

/** In pixels and seconds. */
export interface Tuning {
  points: number;
  streak_bonus: number;
  row_spacing: number;
  jump_height: number;
  gravity: number;
  top_speed: number;
  acceleration: number;
  braking: number;
}

export type Ranges = Record<Operation, { low: number; high: number; limit: number }>;

export interface Rules {
  tuning: Tuning;
  ranges: Ranges;
}
