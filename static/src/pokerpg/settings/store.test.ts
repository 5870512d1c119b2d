import { expect, test } from "vitest";
import type { Shelf } from "../../common/arcade/storage";
import { between, flag, oneOf, Store } from "./store";

const FIELDS = { pace: oneOf(["slow", "fast"]), isLoud: flag(false), volume: between(0, 100, 60) };

function shelfOf(text?: string): Shelf {
  const items = new Map(text === undefined ? [] : [["choices", text]]);
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

const open = (shelf: Shelf) => new Store("choices", FIELDS, () => shelf);
const read = ({ values }: ReturnType<typeof open>) =>
  Object.values(values).map((each) => each.value);

test("two tabs keep each other's choices", () => {
  const shelf = shelfOf();
  const [one, other] = [open(shelf), open(shelf)];
  one.set("pace", "fast");
  other.set("volume", 5);
  one.reload();
  expect(read(one)).toEqual(["fast", false, 5]);
});

test("an unsound value falls back alone", () => {
  const data = { pace: "warp", isLoud: true, volume: 101 };
  expect(read(open(shelfOf(JSON.stringify({ version: 1, data }))))).toEqual(["slow", true, 60]);
});

test.each(["{", "null", '{"version":1,"data":7}', '{"version":9,"data":{"isLoud":true}}'])(
  "a damaged save, %s, gives the defaults",
  (text) => expect(read(open(shelfOf(text)))).toEqual(["slow", false, 60]),
);

test("with storage blocked, a choice holds for the page and says that it was not kept", () => {
  const store = new Store("choices", FIELDS, () => {
    throw new Error("blocked");
  });
  expect(store.set("isLoud", true)).toBe(false);
  expect(read(store)).toEqual(["slow", true, 60]);
});
