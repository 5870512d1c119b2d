import { expect, test } from "vitest";
import type { Lesson } from "../rules/questions";
import { Memory } from "./memory";

const SUMS: Lesson = { operation: "addition", low: 2, high: 9 };

function device(stored = new Map<string, string>()) {
  return () => ({
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => void stored.set(key, text),
    removeItem: (key: string) => void stored.delete(key),
  });
}

test("each lesson has its own best score, which a second tab cannot lower", () => {
  const shelf = device();
  const [first, second] = [new Memory(shelf), new Memory(shelf)];
  first.noteScore(SUMS, 52);
  second.noteScore(SUMS, 22);
  second.keep({ hasSound: true });
  const later = new Memory(shelf);
  expect([later.bestAt(SUMS), later.bestAt({ ...SUMS, high: 20 })]).toEqual([52, 0]);
});

test("a damaged save is reported, and play starts afresh in silence", () => {
  const memory = new Memory(device(new Map([["pulo-da-conta", '{"version":1,"data":7}']])));
  expect([memory.problem, memory.bestAt(SUMS), memory.kept.hasSound]).toEqual([
    "damaged",
    0,
    false,
  ]);
});

test("with storage blocked, the best score lasts as long as the page", () => {
  const memory = new Memory(() => {
    throw new Error("blocked");
  });
  memory.noteScore(SUMS, 10);
  expect([memory.problem, memory.bestAt(SUMS)]).toEqual(["unavailable", 10]);
});
