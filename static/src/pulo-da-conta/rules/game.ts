// One game, a fixed step at a time. It knows no clock, page or canvas.
import { Random } from "../../common/arcade/random";
import { cameraFor, type View } from "./camera";
import type { Notebook } from "./notebook";
import { drawQuestion, type Lesson, type Question } from "./questions";
import { type Platform, Tower } from "./tower";
import { STEP_SECONDS, type Tuning } from "./tuning";

export const CREATURE_SIZE = 40;
/** The share of the way to its place that the camera covers in a step. */
const CAMERA_EASE = 0.11;
const SPARE_ROWS = 3;

export interface Input {
  steer: -1 | 0 | 1;
  jump: boolean;
}

export type Ending = "wrong" | "fell";

export type Happening =
  | { kind: "jumped" }
  | { kind: "landed"; platform: Platform }
  | { kind: "scored"; platform: Platform; points: number }
  | { kind: "ended"; ending: Ending };

export interface Setup {
  seed: number;
  tuning: Tuning;
  lesson: Lesson;
  view: View;
  /** Given in practice mode. */
  notebook?: Notebook;
}

function approach(value: number, goal: number, most: number): number {
  return value + Math.max(-most, Math.min(most, goal - value));
}

export class Game {
  readonly tuning: Tuning;
  readonly tower: Tower;
  /** `y` is the height of its feet. */
  readonly creature = { x: 0, y: 0, speedX: 0, speedY: 0, isStanding: true };
  /** The platform that it stands on, or last stood on. */
  perch: Platform;
  question: Question;
  view: View;
  /** The height of the view's bottom edge. */
  camera: number;
  score = 0;
  streak = 0;
  ending: Ending | null = null;
  private readonly random: Random;

  constructor(
    private readonly setup: Setup,
    private readonly tell: (happening: Happening) => void = () => {},
  ) {
    this.tuning = setup.tuning;
    this.view = setup.view;
    this.random = new Random(setup.seed);
    this.question = drawQuestion(setup.lesson, this.random);
    this.tower = new Tower(this.view.width, this.question, new Random(this.random.seed()));
    this.perch = this.tower.platforms[0];
    this.creature.x = this.tower.middleOf(this.perch);
    this.camera = this.cameraAt(0);
    this.tendTower();
  }

  heightOf(platform: Platform): number {
    return platform.row * this.tuning.row_spacing;
  }

  step(input: Input): void {
    if (this.ending) return;
    if (input.jump && this.creature.isStanding) this.jump();
    this.run(input.steer);
    if (!this.creature.isStanding) this.fly();
    this.follow();
  }

  /** Undoes a jump or a fall that the player can no longer steer. */
  returnToPerch(): void {
    if (this.ending) return;
    if (!this.creature.isStanding) this.creature.x = this.tower.middleOf(this.perch);
    this.creature.speedX = 0;
    this.standOn(this.perch);
  }

  resize(view: View): void {
    const { creature, tower } = this;
    this.returnToPerch();
    if (view.width !== tower.width) {
      const along = (creature.x - tower.middleOf(this.perch)) / tower.gripOf(this.perch);
      tower.resize(view.width);
      creature.x = tower.middleOf(this.perch) + along * tower.gripOf(this.perch);
    }
    this.view = view;
    this.camera = this.cameraGoal();
    this.tendTower();
  }

  private jump(): void {
    this.creature.isStanding = false;
    this.creature.speedY = Math.sqrt(2 * this.tuning.gravity * this.tuning.jump_height);
    this.tell({ kind: "jumped" });
  }

  private run(steer: number): void {
    const { creature, tower, tuning } = this;
    const before = creature.speedX;
    const push = (steer === 0 ? tuning.braking : tuning.acceleration) * STEP_SECONDS;
    creature.speedX = approach(before, steer * tuning.top_speed * tower.pace, push * tower.pace);
    creature.x += ((before + creature.speedX) / 2) * STEP_SECONDS;

    if (creature.isStanding && !this.isOver(this.perch)) {
      const middle = tower.middleOf(this.perch);
      // Only walking leaves a platform: a skid stops at its edge.
      if (steer === Math.sign(creature.x - middle)) {
        creature.isStanding = false;
      } else {
        creature.x = approach(middle, creature.x, tower.gripOf(this.perch));
        creature.speedX = 0;
      }
    }
    if (creature.x < 0) creature.x += tower.width;
    if (creature.x > tower.width) creature.x -= tower.width;
  }

  private fly(): void {
    const { creature, tuning } = this;
    const before = creature.y;
    const pull = tuning.gravity * STEP_SECONDS;
    creature.y += (creature.speedY - pull / 2) * STEP_SECONDS;
    creature.speedY -= pull;

    const below = this.tower.at(Math.floor(before / tuning.row_spacing));
    if (below && creature.y <= this.heightOf(below) && this.isOver(below)) this.land(below);
    // Measured from where the camera rests, so that its lag never ends a game.
    else if (creature.y + CREATURE_SIZE < this.cameraAt(this.heightOf(this.perch)))
      this.end("fell");
  }

  private isOver(platform: Platform): boolean {
    const distance = Math.abs(this.creature.x - this.tower.middleOf(platform));
    return distance <= this.tower.gripOf(platform);
  }

  private standOn(platform: Platform): void {
    this.perch = platform;
    this.creature.y = this.heightOf(platform);
    this.creature.speedY = 0;
    this.creature.isStanding = true;
  }

  private land(platform: Platform): void {
    this.standOn(platform);
    this.tendTower();
    this.tell({ kind: "landed", platform });
    if (platform.number === this.question.answer) {
      this.reward(platform);
    } else if (platform.number !== null) {
      this.streak = 0;
      this.setup.notebook?.miss(this.question);
      this.end("wrong");
    }
  }

  private reward(platform: Platform): void {
    const { lesson, notebook } = this.setup;
    const points = this.tuning.points + this.tuning.streak_bonus * this.streak;
    this.score += points;
    this.streak++;
    platform.hasScored = true;
    // The first question's two nearest rows are both right, so it proves nothing.
    if (this.streak > 1) notebook?.hit(this.question);
    this.question =
      notebook?.review(lesson, this.random, this.question) ??
      drawQuestion(lesson, this.random, this.question);
    this.tower.renumber(platform.row, this.question);
    this.tell({ kind: "scored", platform, points });
  }

  private end(ending: Ending): void {
    this.ending = ending;
    this.tell({ kind: "ended", ending });
  }

  private follow(): void {
    this.camera += (this.cameraGoal() - this.camera) * CAMERA_EASE;
  }

  /** It rises with a jump as far as the second row, so that the first stays in view. */
  private cameraGoal(): number {
    const perch = this.heightOf(this.perch);
    const rise = Math.max(0, Math.min(this.creature.y - perch, 2 * this.tuning.row_spacing));
    return this.cameraAt(perch + rise);
  }

  private cameraAt(height: number): number {
    return cameraFor(height, this.view, this.tuning.row_spacing);
  }

  private tendTower(): void {
    const spacing = this.tuning.row_spacing;
    const perch = this.heightOf(this.perch);
    this.tower.growTo(Math.ceil((this.cameraAt(perch + 2 * spacing) + this.view.height) / spacing));
    this.tower.dropBelow(Math.min(this.cameraAt(perch) / spacing, this.perch.row) - SPARE_ROWS);
  }
}
