// Questions, and the wrong answers that go with them.
import type { Random } from "../../common/arcade/random";
import type { Operation } from "./tuning";

/** Which questions a game asks. */
export interface Lesson {
  operation: Operation;
  low: number;
  high: number;
}

export interface Question {
  operation: Operation;
  left: number;
  right: number;
  answer: number;
}

const NEAR_MISSES = [-4, -2, 2, 4, 1, -1];

/** Subtraction and division undo a sum and a product, so every answer is whole and positive. */
export function questionOf(operation: Operation, first: number, second: number): Question {
  const adds = operation === "addition" || operation === "subtraction";
  const whole = adds ? first + second : first * second;
  return operation === "addition" || operation === "multiplication"
    ? { operation, left: first, right: second, answer: whole }
    : { operation, left: whole, right: second, answer: first };
}

export function isSame(one: Question, other?: Question): boolean {
  return one.operation === other?.operation && one.left === other.left && one.right === other.right;
}

export function belongsTo({ operation, low, high }: Lesson, question: Question): boolean {
  const undoes = operation === "subtraction" || operation === "division";
  const drawn = [undoes ? question.answer : question.left, question.right];
  return question.operation === operation && drawn.every((n) => low <= n && n <= high);
}

export function drawQuestion(lesson: Lesson, random: Random, previous?: Question): Question {
  const draw = () => random.integer(lesson.low, lesson.high);
  for (;;) {
    const question = questionOf(lesson.operation, draw(), draw());
    if (!isSame(question, previous)) return question;
  }
}

export function drawWrongAnswer({ answer }: Question, random: Random): number {
  return random.pick(NEAR_MISSES.map((miss) => answer + miss).filter((number) => number > 0));
}
