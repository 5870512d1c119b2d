import { expect, test } from "vitest";
import { type Box, nextBox, type Way } from "./spatial";

/** Each letter is a button, as large as its drawing. */
function screen(...rows: string[]) {
  const boxes = new Map<string, Box>();
  rows.forEach((row, y) => {
    for (const { 0: run, index: x } of row.matchAll(/(\w)\1*/g)) {
      const [left, right] = [x * 50, (x + run.length) * 50 - 8];
      boxes.set(run.charAt(0), { left, right, top: y * 50, bottom: y * 50 + 44 });
    }
  });
  return (from: string, way: Way) =>
    [...boxes.keys()][nextBox(boxes.get(from) as Box, [...boxes.values()], way)];
}

test("four moves lie as their keys do", () => {
  const next = screen("qqww", "aass");
  expect([next("q", "right"), next("q", "down"), next("s", "left"), next("s", "up")]).toEqual([
    "w",
    "a",
    "a",
    "w",
  ]);
});

test("the focus stops at an edge", () => {
  expect(screen("qw", "as")("q", "up")).toBeUndefined();
});

test("it keeps to its row past a nearer button in another", () => {
  expect(screen("a  b", "    ", " c  ")("a", "right")).toBe("b");
});

test("a wide button leads to the first of those under it", () => {
  expect(screen("wwwwww", "aabbcc")("w", "down")).toBe("a");
});

test("with nothing straight ahead, it takes the nearest aside", () => {
  expect(screen("a    ", "  b c")("a", "down")).toBe("b");
});
