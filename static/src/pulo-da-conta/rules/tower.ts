// The platforms, one to a row: where they stand and which numbers they show.
import type { Random } from "../../common/arcade/random";
import { drawWrongAnswer, type Question } from "./questions";
import { FAIRNESS } from "./tuning";

export const NARROWEST = 320;
const WIDEST = 760;
const SLOWEST_PACE = 0.72;
const SIDE_GAP = 12;
const BASE_WIDTH = 280;
/** Platforms stand on columns this far apart, counted from the middle of the screen. */
const COLUMN = 4;
const NEAREST = FAIRNESS.nearest / COLUMN;
const FARTHEST = FAIRNESS.farthest / COLUMN;

export const COLOURS = ["green", "yellow", "blue", "pink", "lime"] as const;
export type Colour = (typeof COLOURS)[number];
const FIRST_ROWS = 8;
const FIRST_RIGHT_ROWS = [1, 2, 4, 6, 8];

export interface Platform {
  readonly row: number;
  readonly colour: Colour;
  column: number;
  /** Null on the base and on rows already climbed, which are safe and score nothing. */
  number: number | null;
  hasScored: boolean;
}

export class Tower {
  readonly platforms: [Platform, ...Platform[]] = [
    { row: 0, colour: "green", column: 0, number: null, hasScored: false },
  ];
  /** What the even rows show, and what the odd ones do. */
  private numbers: [number, number];

  constructor(
    public width: number,
    question: Question,
    private readonly random: Random,
  ) {
    this.numbers = [question.answer, drawWrongAnswer(question, random)];
    this.growTo(FIRST_ROWS);
    for (const platform of this.platforms.slice(1)) {
      const isRight = FIRST_RIGHT_ROWS.includes(platform.row);
      platform.number = isRight ? question.answer : drawWrongAnswer(question, random);
    }
  }

  /** Widths, gaps and speeds all shrink by this on a narrow screen, so a jump takes as long. */
  get pace(): number {
    const wideness = Math.min((this.width - NARROWEST) / (WIDEST - NARROWEST), 1);
    return SLOWEST_PACE + (1 - SLOWEST_PACE) * wideness;
  }

  middleOf(platform: Platform): number {
    return this.width / 2 + platform.column * COLUMN * this.pace;
  }

  widthOf(platform: Platform): number {
    return (platform.row === 0 ? BASE_WIDTH : FAIRNESS.platform_width) * this.pace;
  }

  /** How far from its middle a platform still holds the creature. */
  gripOf(platform: Platform): number {
    return this.widthOf(platform) / 2 + FAIRNESS.edge_margin * this.pace;
  }

  at(row: number): Platform | undefined {
    return this.platforms[row - this.platforms[0].row];
  }

  growTo(topRow: number): void {
    for (let row = this.platforms[0].row + this.platforms.length; row <= topRow; row++) {
      const column = this.random.pick(this.fairColumns(row));
      const colour = this.random.pick(COLOURS);
      this.platforms.push({ row, colour, column, number: this.numberOn(row), hasScored: false });
    }
  }

  dropBelow(row: number): void {
    while (this.platforms[0].row < row) this.platforms.shift();
  }

  /**
   * Above `reached`, the answer and one wrong number take turns, and a coin says which comes first.
   * So no two rows running are wrong, and neither a row nor a repeated number betrays the answer.
   */
  renumber(reached: number, question: Question): void {
    const wrong = drawWrongAnswer(question, this.random);
    this.numbers = this.random.chance(0.5) ? [question.answer, wrong] : [wrong, question.answer];
    for (const platform of this.platforms) {
      platform.number = platform.row > reached ? this.numberOn(platform.row) : null;
    }
  }

  /** Each platform takes the fair column nearest to its share of the new width. */
  resize(width: number): void {
    const before = this.lastColumn;
    this.width = width;
    for (const platform of this.platforms) {
      const wanted = (platform.column * this.lastColumn) / before;
      platform.column = this.fairColumns(platform.row).reduce((best, column) =>
        Math.abs(column - wanted) < Math.abs(best - wanted) ? column : best,
      );
    }
  }

  private numberOn(row: number): number {
    return this.numbers[row % 2 === 0 ? 0 : 1];
  }

  private get lastColumn(): number {
    const room = (this.width / 2 - SIDE_GAP) / this.pace - FAIRNESS.platform_width / 2;
    return Math.floor(room / COLUMN);
  }

  /** Within a jump of both rows below, and not over the nearer one. There is always such a column. */
  private fairColumns(row: number): number[] {
    const below = this.at(row - 1)?.column;
    const twoBelow = this.at(row - 2)?.column ?? below;
    const last = this.lastColumn;
    const isWithin = (column: number, other: number | undefined, nearest: number) =>
      other === undefined ||
      (Math.abs(column - other) >= nearest && Math.abs(column - other) <= FARTHEST);
    const columns = [];
    for (let column = -last; column <= last; column++) {
      if (isWithin(column, below, NEAREST) && isWithin(column, twoBelow, 0)) columns.push(column);
    }
    return columns;
  }
}
