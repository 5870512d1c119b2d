// Who names whom: for the lists of uses, and to carry spots along when a map moves under them.
import { SUBJECT_OF_TEST, SUBJECT_OF_VERB } from "./grammar";
import type { Story } from "./Story";
import { everyLine, type Line, type Sheet, TABLES, type Table, type When } from "./sheets";

/** "characters/pichu", or "flags/ponte_caida". */
type Name = string;

const inWhen = (when: When): Name[] =>
  when.flat().map(({ test, subject }) => `${SUBJECT_OF_TEST[test]}/${subject}`);

const inSpot = (spot: string): Name[] => [`objects/${spot}`, `maps/${spot.split(".")[0]}`];

function inLine({ speaker, when, effect, foes }: Line): Name[] {
  const who = [speaker, ...foes.map((foe) => foe.who)].map((each) => `characters/${each}`);
  const names = [...who, ...inWhen(when)];
  if (!effect) return names;
  const subject = `${SUBJECT_OF_VERB[effect.verb]}/${effect.subject}`;
  return [...names, ...(effect.verb === "travel" ? inSpot(effect.subject) : [subject])];
}

function* inSheet(sheet: Sheet): Generator<Name> {
  if ("lines" in sheet) for (const [, line] of everyLine(sheet.lines)) yield* inLine(line);
  if ("forms" in sheet) {
    yield* inWhen(sheet.when);
    for (const { when, to, character, look, talk, replaces } of sheet.forms) {
      yield* [...inWhen(when), ...inSpot(to), `characters/${character}`, `characters/${look}`];
      yield* [`conversations/${talk || character}`, `objects/${sheet.map}.${replaces}`];
    }
  }
  if ("opening" in sheet) yield* [`conversations/${sheet.opening}`, ...inSpot(sheet.start)];
  if ("chapter" in sheet) yield `chapters/${sheet.chapter}`;
  if ("inside" in sheet) yield `maps/${sheet.inside}`;
  if ("faction" in sheet) yield `factions/${sheet.faction}`;
  if ("fails_when" in sheet) yield* inWhen(sheet.fails_when);
  if ("epilogue" in sheet) yield* sheet.epilogue.flatMap(({ when }) => inWhen(when));
}

const known = new WeakMap<Sheet, Set<Name>>();

function namesIn(sheet: Sheet): Set<Name> {
  const names = known.get(sheet) ?? new Set(inSheet(sheet));
  known.set(sheet, names);
  return names;
}

export function usesOf(story: Story, table: Table, id: string): [Table, string][] {
  return TABLES.flatMap((user) =>
    Object.entries(story.all(user))
      .filter(
        ([key, sheet]) => namesIn(sheet).has(`${table}/${id}`) && (user !== table || key !== id),
      )
      .map(([key]): [Table, string] => [user, key]),
  );
}

export function flagsOf(story: Story): string[] {
  const names = Object.values(story.all("conversations")).flatMap((each) => [...namesIn(each)]);
  const flags = names.filter((name) => name.startsWith("flags/")).map((name) => name.slice(6));
  return [...new Set(flags)].filter(Boolean).sort();
}

/** Rewrites every door's destination, chapter's start and trip that leads to a map. */
export function respot(story: Story, map: string, move: (spot: string) => string): void {
  const moved = (spot: string) => (spot.startsWith(`${map}.`) ? move(spot) : spot);
  const inLines = (lines: Line[]): Line[] =>
    lines.map(({ effect, ...line }) => ({
      ...line,
      effect: effect?.verb === "travel" ? { ...effect, subject: moved(effect.subject) } : effect,
      body: inLines(line.body),
    }));
  for (const [table, id] of usesOf(story, "maps", map)) {
    const sheet = story.get(table, id);
    if (!sheet) continue;
    if ("lines" in sheet) story.change("conversations", id, { lines: inLines(sheet.lines) });
    if ("start" in sheet) story.change("chapters", id, { start: moved(sheet.start) });
    if ("forms" in sheet) {
      const forms = sheet.forms.map((form) => ({ ...form, to: moved(form.to) }));
      story.change("objects", id, { forms });
    }
  }
}

/** A map takes its objects along, and an object the conversations that were made for it. */
export function remove(story: Story, table: Table, id: string): void {
  story.together(() => {
    story.put(table, id, null);
    for (const [key, { map }] of table === "maps" ? Object.entries(story.all("objects")) : []) {
      if (map === id) remove(story, "objects", key);
    }
    for (const key of table === "objects" ? Object.keys(story.all("conversations")) : []) {
      const isItsOwn = key === id || key.startsWith(`${id}.`);
      if (isItsOwn && !usesOf(story, "conversations", key).length) {
        story.put("conversations", key, null);
      }
    }
  });
}
