import { expect, test } from "vitest";
import { Random } from "../../common/arcade/random";
import { moved, nudged, parseArrangement, STANDARD, toggled } from "./arrangement";

const PANELS = ["allies", "bag", "log", "missions", "sheet"] as const;
const WAYS = ["left", "right", "up", "down"] as const;

test("a panel goes above the one that it is dropped on, or to the end", () => {
  const once = moved(STANDARD, "bag", { column: "left", before: "allies" });
  expect(moved(once, "log", { column: "centre", before: null }).columns).toEqual({
    left: ["sheet", "bag", "allies"],
    centre: ["log"],
    right: ["missions"],
  });
  expect(STANDARD.columns.right).toEqual(["log", "missions", "bag"]);
});

test("a panel keeps its height within its column, and loses it in another", () => {
  const sized = { ...STANDARD, heights: { log: 500 } };
  expect(nudged(sized, "log", "down").heights).toEqual({ log: 500 });
  expect(nudged(sized, "log", "left").heights).toEqual({});
});

test("an arrow moves a panel by one place, and not past an edge", () => {
  expect(nudged(STANDARD, "log", "down").columns.right).toEqual(["missions", "log", "bag"]);
  expect(nudged(STANDARD, "bag", "up").columns.right).toEqual(["log", "bag", "missions"]);
  expect(nudged(STANDARD, "log", "up")).toEqual(STANDARD);
  expect(nudged(STANDARD, "log", "right")).toEqual(STANDARD);
  expect(nudged(STANDARD, "bag", "down")).toEqual(STANDARD);
});

test("no run of changes loses or doubles a panel, and each result is stored as it is", () => {
  const random = new Random(7);
  let arrangement = STANDARD;
  for (let step = 0; step < 500; step++) {
    arrangement = nudged(arrangement, random.pick(PANELS), random.pick(WAYS));
    arrangement = toggled(arrangement, random.pick(PANELS));
    expect(Object.values(arrangement.columns).flat().sort()).toEqual(PANELS);
    expect(parseArrangement(JSON.parse(JSON.stringify(arrangement)))).toEqual(arrangement);
  }
});

test.each([null, 3, "left", [], { columns: { left: "bag" }, folded: {}, widths: [] }])(
  "%j reads as the standard arrangement",
  (data) => expect(parseArrangement(data)).toEqual(STANDARD),
);

test("a stored arrangement keeps what is sound in it", () => {
  const stored = {
    columns: { left: ["bag", "bag", "map"], centre: ["bag", "log"] },
    folded: ["log", "map"],
    widths: { left: 9999, right: "wide" },
    heights: { bag: -5, map: 300 },
  };
  expect(parseArrangement(stored)).toEqual({
    columns: { left: ["bag", "sheet", "allies"], centre: ["log"], right: ["missions"] },
    folded: ["log"],
    widths: { left: 640 },
    heights: { bag: 120 },
  });
});
