import { expect, test } from "vitest";
import { DEFAULTS } from "../rules/defaults";
import { playRun } from "./player";
import { STRATEGIES } from "./strategies";
import { measure } from "./survey";

test("a seed decides the whole run", () => {
  const play = (seed: number) => playRun(DEFAULTS, STRATEGIES["good, any route"], seed);
  expect(play(3)).toEqual(play(3));
  expect(play(3).legs).not.toEqual(play(4).legs);
});

test("on the defaults, buying nothing loses and good play wins some runs, not all", () => {
  expect(measure(DEFAULTS, "buys nothing", 20, 1).wins).toBe(0);
  const { wins } = measure(DEFAULTS, "good, safe route", 20, 1);
  expect(wins).toBeGreaterThan(0.2);
  expect(wins).toBeLessThan(0.9);
}, 60_000);
