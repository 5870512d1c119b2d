import { expect, test } from "vitest";
import { afterSaving, freshId, matches, NO_EDITS, rebase, withEdit } from "./edits";

const potion = {
  name: "Poção",
  description: "Cura.",
  category: "healing",
  price: 200,
  position: 1,
  is_retired: false,
};
const priced = (from: number, to: number) =>
  withEdit(NO_EDITS, "items", "potion", {
    base: { ...potion, price: from },
    row: { ...potion, price: to },
  });

test("typing the old value again leaves nothing to save", () => {
  expect(priced(200, 200)).toEqual(NO_EDITS);
});

test("a rebased edit holds both people's changes, and the chosen side of a clash", () => {
  const ours = { base: potion, row: { ...potion, price: 1, name: "Nossa" } };
  const theirs = { ...potion, price: 2, description: "Dela" };
  expect(rebase(ours, theirs, () => false).row).toEqual({ ...theirs, price: 1, name: "Nossa" });
  expect(rebase(ours, theirs, (name) => name === "price").row).toEqual({
    ...theirs,
    name: "Nossa",
  });
  expect(rebase(ours, null, () => false)).toEqual({ base: null, row: ours.row });
});

test("what is typed during a save is still there afterwards", () => {
  expect(afterSaving(priced(200, 7), priced(200, 7))).toEqual(NO_EDITS);
  expect(afterSaving(priced(200, 7), priced(200, 75))).toEqual(priced(7, 75));
  expect(afterSaving(priced(200, 7), NO_EDITS)).toEqual(priced(7, 200));
});

test("ids and searches ignore accents, case and punctuation", () => {
  expect(freshId("Pântano do Zé!", (id) => id === "pantano-do-ze")).toBe("pantano-do-ze-2");
  expect(freshId("🏅", () => false)).toBe("novo");
  expect(matches("mr mime", "Mr. Mime")).toBe(true);
  expect(matches("FLABEBE", "Flabébé")).toBe(true);
});
