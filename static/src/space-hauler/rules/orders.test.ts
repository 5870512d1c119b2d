import { expect, test } from "vitest";
import { DEFENCES } from "./balance";
import { untuned } from "./defaults";
import { cruiseSpeed, maxHull, maxShield } from "./figures";
import { type Order, place } from "./orders";
import { type Run, startRun } from "./run";

function richRun(): Run {
  return { ...startRun(untuned(), 1, DEFENCES), scrap: 5000 };
}

function paid(run: Run, order: Order) {
  const before = run.scrap;
  return place(run, order) ?? before - run.scrap;
}

test.each([
  ["autocannon", 40, 60],
  ["plasma", 60, 90],
  ["harpoon", 70, 105],
  ["field", 50, 75],
  ["laser", 55, 82],
  ["flak", 65, 97],
] as const)("%s costs %i a level up to 3, and then sells for %i", (defence, cost, refund) => {
  const run = richRun();
  expect(paid(run, { type: "mount", at: "bow", defence })).toBe(cost);
  const levels = [2, 3, 4].map(() => paid(run, { type: "improve", at: "bow" }));
  expect(levels).toEqual([cost, cost, "top_level"]);
  expect(paid(run, { type: "sell", at: "bow" })).toBe(-refund);
  expect(paid(run, { type: "sell", at: "bow" })).toBe("empty");
});

test("a swap counts the refund, and one that cannot be paid sells nothing", () => {
  const run = startRun(untuned(), 1, DEFENCES);
  place(run, { type: "mount", at: "bow", defence: "plasma" });
  expect(paid(run, { type: "mount", at: "bow", defence: "harpoon" })).toBe(40);
  const before = structuredClone(run);
  expect(paid(run, { type: "mount", at: "bow", defence: "autocannon" })).toBe("scrap");
  expect(run).toEqual(before);
});

test.each([
  ["plating", [50, 100, 150, 200, 250]],
  ["shield", [80, 160, 240]],
  ["pilot", [60, 120, 180]],
  ["front_pod", [120]],
  ["rear_pod", [120]],
] as const)("the levels of %s cost %j", (upgrade, prices) => {
  const run = richRun();
  const expected = [...prices, "top_level"];
  expect(expected.map(() => paid(run, { type: "fit", upgrade }))).toEqual(expected);
});

test("two levels give 100 hull and heal it, 120 shield and 20% speed", () => {
  const run = { ...richRun(), hull: 200 };
  for (const upgrade of ["plating", "shield", "pilot", "plating", "shield", "pilot"] as const) {
    place(run, { type: "fit", upgrade });
  }
  expect([run.hull, maxHull(run), maxShield(run), cruiseSpeed(run)]).toEqual([300, 600, 120, 12]);
});

test("a pod's hardpoints come with the pod, and a locked defence is not sold", () => {
  const run = { ...startRun(untuned(), 1), scrap: 500 };
  const order = { type: "mount", at: "rear_pod_port", defence: "laser" } as const;
  place(run, { type: "fit", upgrade: "front_pod" });
  expect(paid(run, order)).toBe("no_hardpoint");
  place(run, { type: "fit", upgrade: "rear_pod" });
  expect(paid(run, { ...order, defence: "plasma" })).toBe("locked");
  expect(paid(run, order)).toBe(55);
});

test("defences change places for free, but not in flight", () => {
  const run = richRun();
  place(run, { type: "mount", at: "bow", defence: "laser" });
  place(run, { type: "mount", at: "stern", defence: "flak" });
  const move = { type: "move", at: "bow", to: "stern" } as const;
  expect(paid(run, move)).toBe(0);
  expect([run.mounts.bow?.defence, run.mounts.stern?.defence]).toEqual(["flak", "laser"]);
  expect(paid({ ...run, phase: "flight" }, move)).toBe("in_flight");
});

test("only a Station repairs: 2 hull a scrap, as far as the damage or the scrap goes", () => {
  const run: Run = { ...richRun(), hull: 300, scrap: 60 };
  expect(paid(run, { type: "repair", hull: 50 })).toBe("no_station");
  run.phase = "station";
  expect(paid(run, { type: "repair", hull: 50 })).toBe(25);
  expect([paid(run, { type: "repair", hull: 500 }), run.hull]).toEqual([35, 420]);
  run.scrap = 100;
  expect([paid(run, { type: "repair", hull: 500 }), run.hull]).toEqual([40, 500]);
  expect(paid(run, { type: "repair", hull: 500 })).toBe("intact");
});
