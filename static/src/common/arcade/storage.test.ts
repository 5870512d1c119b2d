import { expect, test } from "vitest";
import { SaveSlot, type Shelf } from "./storage";

function shelfWith(items: Record<string, string>): Shelf {
  return {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
  };
}

function parse(data: unknown): number {
  if (typeof data !== "number") throw new TypeError("Not a score");
  return data;
}

function refuse(): never {
  throw new Error("Refused");
}

const format = { key: "game.score", parse };

test("a save comes back, and an older one is upgraded", () => {
  const shelf = shelfWith({});
  const slot = new SaveSlot(format, () => shelf);
  expect(slot.load()).toEqual({});
  slot.save(7);
  expect(slot.load()).toEqual({ value: 7 });
  const newer = new SaveSlot({ ...format, upgrades: [(data) => parse(data) * 10] }, () => shelf);
  expect(newer.load()).toEqual({ value: 70 });
});

test.each(["{", "null", '{"version":1,"data":"x"}', '{"version":2,"data":1}'])(
  "%s is set aside",
  (text) => {
    const items = { "game.score": text };
    expect(new SaveSlot(format, () => shelfWith(items)).load()).toEqual({ problem: "damaged" });
    expect(items).toEqual({ "game.score.damaged": text });
  },
);

test("a blocked or full storage is reported, not thrown", () => {
  expect(new SaveSlot(format, refuse).load()).toEqual({ problem: "unavailable" });
  expect(new SaveSlot(format, () => ({ ...shelfWith({}), setItem: refuse })).save(1)).toBe(false);
});
