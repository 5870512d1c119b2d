import { expect, test } from "vitest";
import { Stepper } from "../../common/arcade/loop";
import { Random } from "../../common/arcade/random";
import { Child, IDLE, JUMP, newGame, screenOf, solve } from "./child";
import type { Game, Input } from "./game";
import { Notebook } from "./notebook";
import { belongsTo, drawQuestion, drawWrongAnswer, isSame, questionOf } from "./questions";
import { OPERATIONS, STEP_SECONDS } from "./tuning";

const LEFT: Input = { steer: -1, jump: false };
const RIGHT: Input = { steer: 1, jump: false };

function answerWrongly(game: Game, child: Child) {
  const wrong = child.choices.find((platform) => platform.number !== game.question.answer);
  child.jumpTo(wrong ?? expect.unreachable("No wrong platform is within reach."));
}

test("a game starts on a blank green base, under eight rows of which 1, 2, 4, 6 and 8 are right", () => {
  for (let seed = 0; seed < 50; seed++) {
    const game = newGame(seed);
    const [base, ...rows] = game.tower.platforms;
    expect(base).toMatchObject({ colour: "green", number: null });
    expect(game.perch).toBe(base);
    expect(rows.map((row) => game.heightOf(row))).toEqual([108, 216, 324, 432, 540, 648, 756, 864]);
    const right = rows.filter((row) => row.number === game.question.answer);
    expect(right.map(({ row }) => row)).toEqual([1, 2, 4, 6, 8]);
  }
});

test("the default questions are all the sums of two numbers from 2 to 9", () => {
  const questions = Array.from({ length: 1000 }, (_, seed) => newGame(seed).question);
  expect(new Set(questions.map(({ left, right }) => `${left}+${right}`)).size).toBe(64);
  expect([...new Set(questions.map(({ left }) => left))].sort()).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  expect(questions.every(({ left, right, answer }) => answer === left + right)).toBe(true);
});

test.each(OPERATIONS)("%s has whole, positive answers and never repeats itself", (operation) => {
  const random = new Random(1);
  const lesson = { operation, low: 1, high: 4 };
  let previous = drawQuestion(lesson, random);
  for (let count = 0; count < 200; count++) {
    const question = drawQuestion(lesson, random, previous);
    expect(question.answer).toBe(solve(question));
    expect(Number.isInteger(question.answer) && question.answer > 0).toBe(true);
    expect(belongsTo(lesson, question)).toBe(true);
    expect(question).not.toEqual(previous);
    previous = question;
  }
});

test.each([
  [9, 6, [11, 13, 14, 16, 17, 19]],
  [2, 2, [2, 3, 5, 6, 8]],
])("the wrong answers to %i + %i are %j", (first, second, expected) => {
  const random = new Random(2);
  const question = questionOf("addition", first, second);
  const drawn = Array.from({ length: 200 }, () => drawWrongAnswer(question, random));
  expect(new Set(drawn)).toEqual(new Set(expected));
});

test("an answer is worth 10, and 2 more for each one before it", () => {
  const game = newGame(3);
  const child = new Child(game);
  const scores = [1, 2, 3, 4].map(() => child.climb(1) && game.score);
  expect(scores).toEqual([10, 22, 36, 52]);
  expect(game.streak).toBe(4);
});

test("a wrong number ends the game and the streak, and keeps the question", () => {
  const game = newGame(4);
  const child = new Child(game);
  child.climb(2);
  const { question } = game;
  answerWrongly(game, child);
  expect(game).toMatchObject({ ending: "wrong", streak: 0, score: 22, question });
});

test("walking off the base ends the game once the creature is below the view", () => {
  const game = newGame(5, screenOf(760));
  while (!game.ending) game.step(LEFT);
  expect(game.ending).toBe("fell");
  expect(game.creature.y + 40).toBeLessThan(game.camera);
});

test("a jump rises between two and three rows, through platforms, and not again in the air", () => {
  const game = newGame(6);
  let highest = 0;
  do {
    game.step(JUMP);
    highest = Math.max(highest, game.creature.y);
  } while (!game.creature.isStanding);
  expect(highest).toBeCloseTo(285, 0);
});

test("running speeds up to a limit, and slows to a stop", () => {
  const game = newGame(7, screenOf(760));
  const speedAfter = (input: Input, steps: number) => {
    new Child(game).hold(input, steps);
    return game.creature.speedX;
  };
  expect([speedAfter(RIGHT, 1), speedAfter(RIGHT, 14)]).toEqual([40, 400]);
  expect(speedAfter(IDLE, 3)).toBeCloseTo(240);
  expect(speedAfter(IDLE, 5)).toBe(0);
});

test.each([LEFT, RIGHT])("leaving by one side comes back by the other: %j", (input) => {
  const game = newGame(8);
  game.step(JUMP);
  new Child(game).hold(input, 50);
  expect(Math.sign(game.creature.x - 195)).toBe(-input.steer);
});

test("a platform holds a little past its ends, and no further", () => {
  const landsAt = (offset: number) => {
    const game = newGame(9, screenOf(760));
    const platform = game.tower.at(2) ?? expect.unreachable();
    game.step(JUMP);
    game.creature.x = game.tower.middleOf(platform) + offset;
    new Child(game).hold(IDLE, 200);
    return game.perch === platform;
  };
  expect([-77, -75, 75, 77].map(landsAt)).toEqual([false, true, true, false]);
});

test("the tower grows above and is dropped far below", () => {
  const game = newGame(10);
  new Child(game).climb(100);
  const heights = game.tower.platforms.map((platform) => game.heightOf(platform));
  expect(Math.max(...heights)).toBeGreaterThan(game.camera + game.view.height);
  expect(Math.min(...heights)).toBeLessThan(game.camera);
  expect(heights.length).toBeLessThan(16);
  expect((game.creature.y - game.camera) / game.view.height).toBeCloseTo(0.45, 1);
});

test("the same keys play the same game at 30, 60 and 144 Hz", () => {
  const original = newGame(11);
  const keys: Input[] = [];
  new Child(original, 0, (input) => {
    keys.push(input);
    original.step(input);
  }).climb(10);
  for (const hertz of [30, 60, 144]) {
    const game = newGame(11);
    const stepper = new Stepper(STEP_SECONDS);
    const left = [...keys];
    let frames = 0;
    for (; left.length > 0; frames++) {
      for (const input of left.splice(0, stepper.stepsFor(1 / hertz))) game.step(input);
    }
    expect([game.creature, game.score]).toEqual([original.creature, 190]);
    expect(frames / hertz).toBeCloseTo(keys.length * STEP_SECONDS, 1);
  }
});

test("in practice a missed fact comes back until it is answered twice", () => {
  const notebook = new Notebook();
  const lost = newGame(12, screenOf(390), { notebook });
  new Child(lost).climb(1);
  answerWrongly(lost, new Child(lost));
  expect(notebook.due({ operation: "division", low: 2, high: 9 })).toEqual([]);

  const game = newGame(13, screenOf(390), { notebook });
  const child = new Child(game);
  let returns = 0;
  while (notebook.missed.length > 0 && game.streak < 12) {
    if (isSame(lost.question, game.question)) returns++;
    child.climb(1);
  }
  expect([returns, notebook.missed]).toEqual([2, []]);
});
