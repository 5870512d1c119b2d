// The story's rows as forms hold them. The server turns them into the stored text, and back.
import type { Schemas } from "../../draft/edits";

export type Sheets = Schemas["StorySheets"];
export type Table = keyof Sheets;
export type Sheet<T extends Table = Table> = Sheets[T][string];
export type Edits = Schemas["StoryEdits"];
export type Problem = Schemas["StoryProblem"];
export type Line = Schemas["ScriptLine"];
export type Clause = Schemas["Clause"];
export type When = Clause[][];
export type Effect = Schemas["Effect"];
export type Foe = Schemas["ScriptFoe"];
export type Form = Schemas["ObjectForm"];
export type Kind = Form["kind"];
export type MapSheet = Sheet<"maps">;
export type Thing = [id: string, sheet: Sheet<"objects">];
/** A line's index in each list on the way down to it. */
export type Path = readonly number[];

export const NO_EDITS: Edits = {
  chapters: {},
  factions: {},
  characters: {},
  maps: {},
  objects: {},
  conversations: {},
  quests: {},
  key_items: {},
  dons: {},
  endings: {},
};
export const TABLES = Object.keys(NO_EDITS) as Table[];

export function lineOf(kind: Line["kind"], fields: Partial<Line> = {}): Line {
  const blank = { speaker: "", text: "", when: [], effect: null, foes: [], note: "", body: [] };
  return { kind, ...blank, ...fields };
}

export function clauseOf(test: Clause["test"]): Clause {
  const sign = test === "quest" ? "=" : ">=";
  return { test, subject: "", sign, amount: 1, stage: "", is_negated: false };
}

export const effectOf = (verb: Effect["verb"], subject = ""): Effect => ({
  verb,
  subject,
  amount: 1,
  stage: "",
});

export const WILD: Foe = { who: "wild", level: null, offset: 0, is_boss: false };

export function formOf(kind: Kind, cells: Form["cells"], fields: Partial<Form> = {}): Form {
  const words = { character: "", look: "", label: "", facing: "", talk: "", to: "", replaces: "" };
  return { kind, cells, when: [], hidden: false, once: null, ...words, ...fields };
}

export function* everyLine(lines: readonly Line[], above: Path = []): Generator<[Path, Line]> {
  for (const [index, line] of lines.entries()) {
    yield [[...above, index], line];
    yield* everyLine(line.body, [...above, index]);
  }
}

export function lineAt(lines: readonly Line[], [index = -1, ...deeper]: Path): Line | undefined {
  const line = lines[index];
  return line && deeper.length ? lineAt(line.body, deeper) : line;
}

/** `path` names the line whose body changes. An empty one is the conversation itself. */
export function withBody(lines: Line[], path: Path, change: (body: Line[]) => Line[]): Line[] {
  const [index, ...deeper] = path;
  if (index === undefined) return change(lines);
  return lines.map((line, at) =>
    at === index ? { ...line, body: withBody(line.body, deeper, change) } : line,
  );
}
