// Rows, conditions and lines in words.
import { PROPS } from "../../../saga/catalogue";
import { grammarText, lineText } from "../text";
import { hasAmount, isCounted, SUBJECT_OF_TEST, SUBJECT_OF_VERB, type Subject } from "./grammar";
import type { Story } from "./Story";
import type { Clause, Effect, Foe, Line, Table, When } from "./sheets";

export const shortened = (words: string, most = 48) =>
  words.length > most ? `${words.slice(0, most - 1).trimEnd()}…` : words;

export function nameOf(story: Story, table: Table, id: string): string {
  const sheet = story.get(table, id) ?? story.editOf(table, id)?.base;
  const form = sheet && "forms" in sheet ? sheet.forms.at(-1) : undefined;
  if (!form) return (sheet && "name" in sheet && sheet.name) || id;
  const who = form.character && nameOf(story, "characters", form.character);
  const where = form.to && `→ ${nameOf(story, "maps", form.to.split(".")[0] ?? "")}`;
  const kind = story.workspace.value.kinds[form.kind];
  const detail = where || PROPS.get(form.look)?.name || id.slice(id.indexOf(".") + 1);
  return form.label || who || `${kind} ${detail}`;
}

export function spotName(story: Story, spot: string): string {
  const [map = "", ...rest] = spot.split(".");
  const place = story.get("objects", spot) ? nameOf(story, "objects", spot) : rest.join(".");
  return `${nameOf(story, "maps", map)} (${place})`;
}

function subjectName(story: Story, subject: Subject | undefined, id: string): string {
  const { items, types } = story.workspace.value;
  if (!subject || (subject === "conversations" && !id)) return "";
  if (!id) return "?";
  if (subject === "flags") return id;
  if (subject === "types") return types[id] ?? id;
  if (subject === "spots") return spotName(story, id);
  return (subject === "key_items" && items[id]) || nameOf(story, subject, id);
}

const stageName = (stage: string) => grammarText.stages[stage] ?? (stage || "?");
const joined = (...words: (string | number | false | undefined)[]) =>
  words.filter((word) => word || word === 0).join(" ");

function clausePhrase(story: Story, clause: Clause): string {
  const { test, sign, amount } = clause;
  const isBare = !isCounted(test) || (sign === ">=" && amount === 1 && test !== "rep");
  const symbol = grammarText.symbols[sign];
  return joined(
    clause.is_negated && grammarText.not,
    grammarText.tests[test].toLowerCase(),
    subjectName(story, SUBJECT_OF_TEST[test], clause.subject),
    test === "quest" && `${symbol} ${stageName(clause.stage)}`,
    !(isBare && SUBJECT_OF_TEST[test]) && `${symbol} ${amount}`,
  );
}

export const whenPhrase = (story: Story, when: When) =>
  when
    .map((group) => group.map((each) => clausePhrase(story, each)).join(` ${grammarText.or} `))
    .join(`, ${grammarText.and} `);

function effectPhrase(story: Story, { verb, subject, amount, stage }: Effect): string {
  const isSigned = ["rep", "money", "add"].includes(verb);
  const among = SUBJECT_OF_VERB[verb];
  const count = isSigned && amount > 0 ? `+${amount}` : amount;
  return joined(
    grammarText.verbs[verb],
    among && `“${subjectName(story, among, subject)}”`,
    verb === "quest" && `→ ${stageName(stage)}`,
    hasAmount(verb) && (isSigned || !among || amount !== 1) && `(${count})`,
  );
}

export function whoIs(story: Story, id: string): string {
  const name = story.get("characters", id)?.name ?? story.species.get(id)?.name;
  return name ?? lineText.roles[id] ?? id;
}

const foePhrase = (story: Story, { who, level, offset, is_boss }: Foe) =>
  joined(whoIs(story, who), lineText.levelOf(level, offset), is_boss && `(${lineText.boss})`);

/** What leads the line, such as its speaker, and the rest of it. */
export function linePhrase(story: Story, line: Line): [lead: string, rest: string] {
  const { kind, speaker, text, when, effect, foes } = line;
  const name = lineText.kinds[kind];
  if (kind === "say") return [speaker && `${whoIs(story, speaker)}:`, text];
  if (kind === "answer") return [when.length ? lineText.onlyIf(whenPhrase(story, when)) : "", text];
  if (kind === "fight") return [name, foes.map((foe) => foePhrase(story, foe)).join(", ")];
  return effect ? ["", effectPhrase(story, effect)] : [name, text || whenPhrase(story, when)];
}
