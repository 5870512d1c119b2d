// What the device keeps: best scores, missed facts and preferences. None of it leaves the device.
import * as v from "valibot";
import { SaveSlot, type Shelf } from "../../common/arcade/storage";
import type { Lesson } from "../rules/questions";
import { OPERATIONS } from "../rules/tuning";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const QUESTION = v.object({
  operation: v.picklist(OPERATIONS),
  left: COUNT,
  right: COUNT,
  answer: COUNT,
});
const KEPT = v.object({
  best: v.record(v.string(), COUNT),
  missed: v.array(v.object({ question: QUESTION, hitsOwed: COUNT })),
  hasSound: v.boolean(),
  isCalm: v.boolean(),
});
type Kept = v.InferOutput<typeof KEPT>;

const keyOf = ({ operation, low, high }: Lesson) => `${operation} ${low}-${high}`;

export class Memory {
  kept: Kept;
  readonly problem?: "damaged" | "unavailable";
  private readonly slot: SaveSlot<Kept>;

  constructor(shelf?: () => Shelf) {
    this.slot = new SaveSlot({ key: "pulo-da-conta", parse: (data) => v.parse(KEPT, data) }, shelf);
    const { value, problem } = this.slot.load();
    this.kept = value ?? { best: {}, missed: [], hasSound: false, isCalm: false };
    this.problem = problem;
  }

  bestAt(lesson: Lesson): number {
    return this.kept.best[keyOf(lesson)] ?? 0;
  }

  noteScore(lesson: Lesson, score: number): void {
    this.refresh();
    if (score <= this.bestAt(lesson)) return;
    this.keep({ best: { ...this.kept.best, [keyOf(lesson)]: score } });
  }

  keep(changes: Partial<Kept>): void {
    this.refresh();
    this.kept = { ...this.kept, ...changes };
    this.slot.save(this.kept);
  }

  /** Another tab may have written since. */
  private refresh(): void {
    this.kept = this.slot.load().value ?? this.kept;
  }
}
