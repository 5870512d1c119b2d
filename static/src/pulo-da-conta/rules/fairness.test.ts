import { describe, expect, test } from "vitest";
import { Random } from "../../common/arcade/random";
import { viewOf } from "./camera";
import { Child, DEFAULT_TUNING, IDLE, JUMP, lostClimbs, newGame, screenOf } from "./child";
import type { Game, Input } from "./game";
import { COLOURS, type Platform } from "./tower";

const SCREENS = [
  screenOf(320, 480),
  screenOf(390),
  screenOf(760, 1200),
  screenOf(284, 320),
  screenOf(560, 390),
];
const PATIENCE = { timeout: 120_000 };

/** Presses keys at random, and so walks off edges and falls to lower rows. */
function mash(game: Game, random: Random, afterStep: (input: Input) => void) {
  for (let presses = 0; presses < 60 && !game.ending; presses++) {
    const input: Input = { steer: random.pick([-1, 0, 0, 1] as const), jump: random.chance(0.3) };
    for (let steps = random.integer(1, 30); steps > 0 && !game.ending; steps--) {
      game.step(input);
      afterStep(input);
    }
  }
}

/** Seeds in which `isFair` failed after some step, of a climb or of the mashing after it. */
function unfairSeeds(isFair: (game: Game, input: Input, wasStanding: boolean) => boolean) {
  const unfair = new Set<number>();
  for (let seed = 0; seed < 200; seed++) {
    const game = newGame(seed, SCREENS[seed % SCREENS.length]);
    let wasStanding = true;
    const check = (input: Input) => {
      if (!game.ending && !isFair(game, input, wasStanding)) unfair.add(seed);
      wasStanding = game.creature.isStanding;
    };
    new Child(game, seed, (input) => {
      game.step(input);
      check(input);
    }).climb(seed % 8);
    mash(game, new Random(seed), check);
  }
  return [...unfair];
}

test("a child climbs 200 platforms on each of 200 seeds at 320, 390 and 760 px", PATIENCE, () => {
  expect(lostClimbs(DEFAULT_TUNING, 200, 200)).toEqual([]);
});

describe("whatever is pressed", PATIENCE, () => {
  test("no two rows running are wrong", () => {
    const unfair = unfairSeeds(({ tower, question }) => {
      const isWrong = (one?: Platform) => (one?.number ?? question.answer) !== question.answer;
      return !tower.platforms.some((one) => isWrong(one) && isWrong(tower.at(one.row + 1)));
    });
    expect(unfair).toEqual([]);
  });

  test("the platform underfoot, and all below it, are safe", () => {
    const unfair = unfairSeeds(({ tower, perch }) =>
      tower.platforms.every(({ row, number }) => row > perch.row || number === null),
    );
    expect(unfair).toEqual([]);
  });

  test("with no key down, a standing creature stays up, even in a skid", () => {
    const unfair = unfairSeeds(
      (game, { steer, jump }, wasStanding) =>
        steer !== 0 || jump || !wasStanding || game.creature.isStanding,
    );
    expect(unfair).toEqual([]);
  });

  test("the two rows above, and their numbers, are in view", () => {
    const unfair = unfairSeeds(({ creature, camera, view, tower, perch }) => {
      const isSeen = (rowsUp: number) => {
        const height = (perch.row + rowsUp) * 108 - camera;
        const exists = tower.at(perch.row + rowsUp) !== undefined;
        return exists && height > 18 && height + 12 < view.height - view.header;
      };
      return creature.y < perch.row * 108 || (isSeen(1) && isSeen(2));
    });
    expect(unfair).toEqual([]);
  });
});

test.each(SCREENS)("hopping on the spot neither scores again nor loses: %j", (screen) => {
  const game = newGame(1, screen);
  const child = new Child(game);
  child.climb(5);
  const { perch, score, question } = game;
  // Out of the way, so that the hops come down where they began.
  for (const platform of child.choices) platform.column = perch.column + 50;
  child.hold(JUMP, 500);
  child.hold(IDLE, 3600);
  expect(game).toMatchObject({ perch, score, question, ending: null });
});

test("resizing at any moment of a jump loses nothing and leaves a way up", PATIENCE, () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = new Random(seed);
    const game = newGame(seed);
    const child = new Child(game, seed);
    for (let round = 1; round <= 10; round++) {
      child.hold(JUMP, random.integer(0, 1));
      child.hold(IDLE, random.integer(0, 60));
      const screen = screenOf(random.between(280, 760), random.between(300, 1200));
      game.resize(viewOf(screen, 108));
      child.hold(IDLE, 120);
      expect(child.climb(2) && game.streak, `seed ${seed}`).toBe(2 * round);
    }
  }
});

test("no way of choosing without doing the sum beats a coin", PATIENCE, () => {
  type Clue = (platform: Platform, game: Game) => number;
  const across: Clue = (one, { tower, creature }) => tower.middleOf(one) - creature.x;
  const clues: Record<string, Clue> = {
    lower: (one) => -one.row,
    "even row": (one) => -(one.row % 2),
    rightmost: across,
    nearer: (one, game) => -Math.abs(across(one, game)),
    central: (one) => -Math.abs(one.column),
    "bigger number": (one) => one.number ?? 0,
    "most repeated number": (one, { tower, perch }) =>
      [1, 2, 3, 4].filter((up) => tower.at(perch.row + up)?.number === one.number).length,
    "colour underfoot": (one, { perch }) => Number(one.colour === perch.colour),
  };
  for (const colour of COLOURS) clues[colour] = (one) => Number(one.colour === colour);

  const wins: Record<string, number> = {};
  const [games, rounds] = [100, 100];
  for (let seed = 0; seed < games; seed++) {
    const game = newGame(seed, SCREENS[seed % SCREENS.length]);
    const child = new Child(game, seed);
    for (let round = 0; round < rounds; round++) {
      child.climb(1);
      const right = child.choices.find((one) => one.number === game.question.answer);
      const wrong = child.choices.find((one) => one !== right);
      if (!right || !wrong || right.number === wrong.number) expect.unreachable("Not one of each.");
      for (const [name, clue] of Object.entries(clues)) {
        const win = (Math.sign(clue(right, game) - clue(wrong, game)) + 1) / 2;
        wins[name] = (wins[name] ?? 0) + win / (games * rounds);
      }
    }
  }
  // Four standard errors of 10,000 tosses.
  expect(Object.entries(wins).filter(([, share]) => Math.abs(share - 0.5) > 0.02)).toEqual([]);
});
