// What each test and each effect asks of a form.
import type { Clause, Effect, Table } from "./sheets";

/** `key_items` also offers the bag's items. */
export type Subject = Table | "flags" | "types" | "spots";

export const SUBJECT_OF_TEST: Partial<Record<Clause["test"], Subject>> = {
  flag: "flags",
  has: "key_items",
  rep: "factions",
  quest: "quests",
  type: "types",
  talked: "conversations",
  don: "dons",
  ally: "factions",
  with: "characters",
  visited: "maps",
};

export const SUBJECT_OF_VERB: Partial<Record<Effect["verb"], Subject>> = {
  set: "flags",
  clear: "flags",
  add: "flags",
  give: "key_items",
  take: "key_items",
  rep: "factions",
  quest: "quests",
  don: "dons",
  travel: "spots",
  recruit: "characters",
  dismiss: "characters",
  finish: "chapters",
  ending: "endings",
};

const YES_OR_NO: Clause["test"][] = ["quest", "type", "don", "ally", "with", "visited"];
const WITH_AMOUNT: Effect["verb"][] = ["set", "add", "give", "take", "money", "rep", "xp", "train"];

export const isCounted = (test: Clause["test"]) => !YES_OR_NO.includes(test);
export const hasAmount = (verb: Effect["verb"]) => WITH_AMOUNT.includes(verb);
