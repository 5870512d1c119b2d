import { expect, test } from "vitest";
import { ranges } from "../../../../games/pulo_da_conta/defaults.json";
import { OPERATIONS } from "../rules/tuning";
import { choiceFrom, searchFor } from "./link";

test.each(["", "?fbclid=abc"])("%j is the default game", (search) => {
  const sums = { operation: "addition", low: 2, high: 9, isPractice: false };
  expect(choiceFrom(search, ranges)).toEqual(sums);
});

test.each(OPERATIONS)("a link to %s brings the same choice back", (operation) => {
  const choice = { operation, low: 3, high: 12, isPractice: true };
  expect(choiceFrom(searchFor(choice), ranges)).toEqual(choice);
});

test("a link typed with accents and capitals works", () => {
  expect(choiceFrom("?conta=Divisão", ranges)?.operation).toBe("division");
});

test.each([
  "conta=raiz",
  "conta=constructor",
  "conta=",
  "de=0",
  "de=",
  "de=-3",
  "de=2.5",
  "de=dois",
  "de=9&ate=2",
  "de=5&ate=5",
  "ate=100",
  "ate=Infinity",
  "conta=divisao&ate=21",
  "treino=talvez",
])("?%s is a bad link", (query) => {
  expect(choiceFrom(`?${query}`, ranges)).toBeNull();
});
