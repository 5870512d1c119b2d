// A bot that plays as a child does, for tests: it reads the screen, reacts late and aims roughly.
import defaults from "../../../../games/pulo_da_conta/defaults.json";
import { Random } from "../../common/arcade/random";
import { type Screen, viewOf } from "./camera";
import { Game, type Input, type Setup } from "./game";
import type { Question } from "./questions";
import type { Platform } from "./tower";
import { FAIRNESS, STEP_SECONDS, type Tuning } from "./tuning";

export const DEFAULT_TUNING: Tuning = defaults.tuning.game;
export const IDLE: Input = { steer: 0, jump: false };
export const JUMP: Input = { steer: 0, jump: true };

export function screenOf(width: number, height = 740): Screen {
  const isSideways = height < 500;
  return isSideways
    ? { width, height, header: 60, footer: 44, buttons: 0 }
    : { width, height, header: 150, footer: 130, buttons: 80 };
}

export function newGame(seed: number, screen = screenOf(390), setup: Partial<Setup> = {}): Game {
  const tuning = setup.tuning ?? DEFAULT_TUNING;
  const lesson = { operation: "addition" as const, ...defaults.ranges.addition };
  return new Game({ seed, tuning, lesson, view: viewOf(screen, tuning.row_spacing), ...setup });
}

/** From the operands: the bot never peeks at the answer. */
export function solve({ operation, left, right }: Question): number {
  if (operation === "addition") return left + right;
  if (operation === "subtraction") return left - right;
  return operation === "multiplication" ? left * right : left / right;
}

export class Child {
  private readonly random: Random;

  constructor(
    private readonly game: Game,
    seed = 0,
    private readonly press = (input: Input) => game.step(input),
  ) {
    this.random = new Random(seed);
  }

  /** The two rows that a jump reaches. */
  get choices(): Platform[] {
    const { tower, perch } = this.game;
    return [1, 2].flatMap((up) => tower.at(perch.row + up) ?? []);
  }

  /** Returns whether it scored on every jump. */
  climb(platforms: number): boolean {
    for (let left = platforms; left > 0; left--) {
      const { question, streak } = this.game;
      const right = this.choices.filter((platform) => platform.number === solve(question));
      this.jumpTo(this.random.pick(right));
      if (this.game.streak !== streak + 1) return false;
    }
    return true;
  }

  /** It looks once, jumps a reaction later, steers another reaction later, and never corrects. */
  jumpTo(platform: Platform): void {
    const { creature, tower } = this.game;
    const distance = tower.middleOf(platform) - creature.x;
    const slip = this.random.integer(-FAIRNESS.slip_steps, FAIRNESS.slip_steps);
    const steps = Math.round(this.secondsToHold(Math.abs(distance) / tower.pace) / STEP_SECONDS);

    this.hold(IDLE, FAIRNESS.reaction_steps);
    this.hold(JUMP, 1);
    this.hold(IDLE, FAIRNESS.reaction_steps - 1);
    this.hold({ steer: distance < 0 ? -1 : 1, jump: false }, steps + slip);
    while (!this.game.ending && (!creature.isStanding || creature.speedX !== 0)) this.press(IDLE);
  }

  hold(input: Input, steps: number): void {
    for (let left = steps; left > 0; left--) this.press(input);
  }

  /** The feel for the controls that a few minutes of play give. */
  private secondsToHold(distance: number): number {
    const { top_speed, acceleration, braking } = this.game.tuning;
    const ramps = (1 / acceleration + 1 / braking) / 2;
    const peak = Math.min(top_speed, Math.sqrt(distance / ramps));
    return peak === 0 ? 0 : peak / acceleration + (distance - peak * peak * ramps) / peak;
  }
}

/** The games, of `seeds` at each width, in which the bot missed one of `platforms` jumps. */
export function lostClimbs(tuning: Tuning, seeds: number, platforms: number): string[] {
  return [320, 390, 760].flatMap((width) =>
    Array.from({ length: seeds }, (_, seed) => seed)
      .filter(
        (seed) => !new Child(newGame(seed, screenOf(width), { tuning }), seed).climb(platforms),
      )
      .map((seed) => `seed ${seed} at ${width} px`),
  );
}
