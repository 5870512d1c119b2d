import { expect, test } from "vitest";
import { type Clash, merge } from "./merging";

function joined<Value>(base: Value, ours: Value, theirs: Value) {
  const clashes: Clash[] = [];
  const sheet = merge(base, ours, theirs, (clash) => clashes.push(clash) && clash.ours);
  return { sheet, clashes: clashes.map(({ field, theirs }) => [field, theirs]) };
}

const talk = (...texts: string[]) => ({ lines: texts.map((text) => ({ kind: "say", text })) });
const rock = (x: number) => ({ id: "rock", x, y: 0 });

test("two people paint one row of a map, and plant and fell on it", () => {
  const base = { rows: ["...."], props: [rock(0), rock(1)] };
  const ours = { rows: ["~..."], props: [rock(1), rock(2)] };
  const theirs = { rows: ["...:"], props: [rock(0), rock(1), rock(3)] };
  const sheet = { rows: ["~..:"], props: [rock(1), rock(3), rock(2)] };
  expect(joined(base, ours, theirs)).toEqual({ sheet, clashes: [] });
});

test("where both painted a cell, either choice keeps all the other cells", () => {
  const { sheet, clashes } = joined({ rows: ["..."] }, { rows: ["~~."] }, { rows: [".::"] });
  expect([sheet.rows, clashes]).toEqual([["~~:"], [["rows", ["~::"]]]]);
});

test("paint is never laid over a map that was resized meanwhile", () => {
  const theirs = { rows: ["T.."] };
  expect(joined({ rows: [".."] }, { rows: ["~."] }, theirs).clashes).toEqual([["", theirs]]);
});

test("lines are added and rewritten side by side", () => {
  const base = talk("a", "b", "c");
  expect(joined(base, talk("0", "a", "b", "c"), talk("a", "b", "C")).sheet).toEqual(
    talk("0", "a", "b", "C"),
  );
  expect(joined(base, talk("A", "b", "C"), talk("a", "B", "c")).sheet).toEqual(talk("A", "B", "C"));
  expect(joined(base, talk("a", "b", "c", "x"), talk("a", "b", "c", "y"))).toEqual({
    sheet: talk("a", "b", "c", "y", "x"),
    clashes: [],
  });
});

test("one line rewritten twice, or moved and rewritten, is a clash", () => {
  const base = talk("a", "b");
  expect(joined(base, talk("a", "x"), talk("A", "y"))).toEqual({
    sheet: talk("A", "x"),
    clashes: [["lines", "y"]],
  });
  expect(joined(base, talk("b", "a"), talk("A", "b")).sheet).toEqual(talk("b", "a"));
  expect(joined(base, talk("x"), null).clashes).toEqual([["", null]]);
});
