import { expect, test } from "vitest";
import { formOf, type Kind, type Thing } from "../story/sheets";
import { doorsMovedWith, newMap } from "./building";
import { planted } from "./painting";

const map = newMap("Vila", "", Array<string>(12).fill(".".repeat(12)));
const house = planted("cottage", { x: 4, y: 6 });
const thing = (id: string, kind: Kind, x: number, y: number): Thing => [
  id,
  { map: "vila", when: [], forms: [formOf(kind, [{ x, y }])] },
];

test("a house takes its own door along, and nothing else", () => {
  const things = [thing("own", "door", 4, 6), thing("next", "door", 9, 6), thing("", "sign", 4, 6)];
  expect(doorsMovedWith(things, map, house, { x: 2, y: 1 })).toEqual([thing("own", "door", 6, 7)]);
});

test("a door is not moved off the map", () => {
  expect(doorsMovedWith([thing("own", "door", 4, 6)], map, house, { x: 8, y: 0 })).toEqual([]);
});
