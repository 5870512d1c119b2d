import { expect, test } from "vitest";
import type { Beat, Cue } from "../views";
import { isInstant, paceAt } from "./pace";

const line = { text: "", tone: "plain" } as const;
const beat = (kind: Cue["kind"]): Beat => ({ line, cue: { kind } as Cue });

test("a speed divides the wait, down to none", () => {
  const waits = ([1, 2, 3, "instant"] as const).map((speed) => paceAt(speed, false)(beat("hp")));
  expect(waits).toEqual([480, 240, 160, 0]);
  expect([isInstant(paceAt(3, true)), isInstant(paceAt("instant", false))]).toEqual([false, true]);
});

test("without motion a fight is faster at every speed", () => {
  for (const speed of [1, 2, 3] as const) {
    expect(paceAt(speed, true)(beat("acts"))).toBeLessThan(paceAt(speed, false)(beat("acts")));
  }
});

test("no setting hides the result of an evolution", () => {
  expect(paceAt("instant", false)(beat("evolves"))).toBeGreaterThan(1000);
  expect(paceAt(1, true)(beat("evolves"))).toBeGreaterThan(1000);
});

test("a purchase keeps nobody waiting", () => {
  expect([paceAt(1, false)(beat("buys")), paceAt(1, true)(beat("buys"))]).toEqual([0, 0]);
});
