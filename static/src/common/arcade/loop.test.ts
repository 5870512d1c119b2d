import { expect, test } from "vitest";
import { Stepper } from "./loop";

test.each([30, 60, 144])("a second at %i Hz is the same number of steps", (rate) => {
  const stepper = new Stepper(1 / 50);
  let steps = 0;
  for (let frame = 0; frame < rate; frame++) steps += stepper.stepsFor(1 / rate);
  expect(steps + stepper.blend).toBeCloseTo(50);
});

test("speed multiplies the steps, and a stall is not caught up", () => {
  const stepper = new Stepper(1 / 8);
  expect([0, 1, 2].map((speed) => stepper.stepsFor(1 / 8, speed))).toEqual([0, 1, 2]);
  expect(stepper.stepsFor(60)).toBe(2);
});
