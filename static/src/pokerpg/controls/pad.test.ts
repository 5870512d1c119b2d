import { expect, test } from "vitest";
import { PadReader, type PadState } from "./pad";

const [A, DOWN] = [0, 13];
const pad = (held: number[] = [], axes: number[] = []): PadState => ({
  buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: held.includes(at) })),
  axes,
});

test("a button counts once for each press, but for the press that wakes the controller", () => {
  const reader = new PadReader();
  const presses = [[A], [A], [], [A], [A]].map((held, at) => reader.read([pad(held)], at).pressed);
  expect(presses).toEqual([[], [], [], ["a"], []]);
});

test("a held direction steps at once, waits, and then repeats", () => {
  const reader = new PadReader();
  const times = [0, 100, 200, 300, 400, 450, 550, 600, 700];
  expect(times.filter((now) => reader.read([pad([DOWN])], now).isStep)).toEqual([0, 400, 550, 700]);
});

test("a stick that only drifts does nothing", () => {
  const way = (...axes: number[]) => new PadReader().read([pad([], axes)], 0).way;
  expect([way(0.2, -0.2), way(0.3, -0.9), way(-0.8, 0.4)]).toEqual([null, "up", "left"]);
});

test("any of several controllers may steer", () => {
  expect(new PadReader().read([pad(), pad([DOWN])], 0).way).toBe("down");
});
