// Practice mode's list of missed facts, which come back until they are learnt.
import type { Random } from "../../common/arcade/random";
import { belongsTo, isSame, type Lesson, type Question } from "./questions";

const HITS_TO_LEARN = 2;
const CHANCE_OF_REVIEW = 0.5;
const CAPACITY = 40;

export interface Missed {
  question: Question;
  hitsOwed: number;
}

export class Notebook {
  constructor(public missed: Missed[] = []) {}

  miss(question: Question): void {
    const others = this.missed.filter((entry) => !isSame(entry.question, question));
    this.missed = [...others, { question, hitsOwed: HITS_TO_LEARN }].slice(-CAPACITY);
  }

  hit(question: Question): void {
    for (const entry of this.missed) if (isSame(entry.question, question)) entry.hitsOwed--;
    this.missed = this.missed.filter((entry) => entry.hitsOwed > 0);
  }

  due(lesson: Lesson): Question[] {
    return this.missed.map((entry) => entry.question).filter((one) => belongsTo(lesson, one));
  }

  review(lesson: Lesson, random: Random, previous: Question): Question | undefined {
    const due = this.due(lesson).filter((question) => !isSame(question, previous));
    return due.length > 0 && random.chance(CHANCE_OF_REVIEW) ? random.pick(due) : undefined;
  }
}
