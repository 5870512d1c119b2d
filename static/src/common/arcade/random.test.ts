import { expect, test } from "vitest";
import { Random } from "./random";

test("dice carry on from their state", () => {
  const dice = new Random(7);
  dice.next();
  expect(new Random(dice.state).next()).toBe(dice.next());
});

test("integers cover both ends, and a shuffle loses nothing", () => {
  const dice = new Random(1);
  const rolled = new Set(Array.from({ length: 100 }, () => dice.integer(1, 3)));
  expect([...rolled].sort()).toEqual([1, 2, 3]);
  expect(dice.shuffled([1, 2, 3, 4, 5]).sort()).toEqual([1, 2, 3, 4, 5]);
});
