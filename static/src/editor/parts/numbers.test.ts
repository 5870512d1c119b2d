import { expect, test } from "vitest";
import { wholeNumber } from "./numbers";

test.each(["1500", "1.500", "1500,00", " 1.500,0 "])("%s is fifteen hundred", (typed) => {
  expect(wholeNumber(typed)).toBe(1500);
});

test.each(["2,5", "2.5", "1,000", "-5", "1e3", "dez", "12345678901"])("%s is refused", (typed) => {
  expect(wholeNumber(typed)).toBeUndefined();
});

test("a blank is no number, and no mistake", () => {
  expect(wholeNumber(" ")).toBeNull();
});
