// The whole script, a chapter at a time, for proofreading. Every line leads to its form.
import { useState } from "preact/hooks";
import { plain } from "../../draft/edits";
import { Pick, Text } from "../forms/inputs";
import { rowsOf } from "../forms/lists";
import { thingsOn } from "../map/building";
import { address, go, linkTo } from "../story/address";
import { linePhrase, nameOf } from "../story/phrases";
import { type Story, useStory } from "../story/Story";
import { everyLine, type Line, lineOf, type Path, type Table } from "../story/sheets";
import { LineWords } from "../talk/LineWords";
import { rowNames, screenplayText, viewNames, worldText } from "../text";

const MOST_FOUND = 80;

interface Passage {
  /** A chapter's id, "endings" or "loose". */
  part: string;
  title: string;
  table: Table;
  id: string;
  lines: [Path, Line][];
}

/** Each conversation stands where it is first had. */
function passagesOf(story: Story): Passage[] {
  const passages: Passage[] = [];
  const told = new Set<string>();
  const prose = (part: string, table: Table, id: string, texts: string[]) => {
    const lines = texts
      .filter(Boolean)
      .map((text, n): [Path, Line] => [[n], lineOf("say", { text })]);
    passages.push({
      part,
      table,
      id,
      lines,
      title: `${rowNames[table]}: ${nameOf(story, table, id)}`,
    });
  };
  const talk = (part: string, id: string, title: string) => {
    const sheet = story.get("conversations", id);
    if (sheet && !told.has(id))
      passages.push({
        part,
        table: "conversations",
        id,
        title,
        lines: [...everyLine(sheet.lines)],
      });
    told.add(id);
  };
  for (const { value: part } of rowsOf(story, "chapters")) {
    const chapter = story.get("chapters", part);
    prose(part, "chapters", part, [chapter?.summary ?? ""]);
    talk(part, chapter?.opening ?? "", screenplayText.opening);
    for (const [id, map] of Object.entries(story.all("maps"))) {
      if (map.chapter === part) prose(part, "maps", id, [map.text]);
      for (const [key, { when, forms }] of thingsOn(story, id)) {
        const title = `${map.name} › ${nameOf(story, "objects", key)}`;
        for (const form of forms.toReversed()) {
          const gates = [...when, ...form.when]
            .flat()
            .filter((c) => c.test === "chapter" && !c.is_negated && !c.sign.startsWith("<"));
          const from = Math.max(
            story.get("chapters", map.chapter)?.number ?? 0,
            ...gates.map((c) => c.amount + Number(c.sign === ">")),
          );
          if (from === chapter?.number) talk(part, form.talk || form.character, title);
        }
      }
    }
    for (const [id, { chapter: own, stages, done, failed, epilogue }] of Object.entries(
      story.all("quests"),
    )) {
      if (own === part)
        prose(part, "quests", id, [
          ...stages.map((s) => s.text),
          done,
          failed,
          ...epilogue.map((p) => p.text),
        ]);
    }
  }
  for (const [id, { text, epilogue }] of Object.entries(story.all("endings"))) {
    prose("endings", "endings", id, [text, ...epilogue.map((each) => each.text)]);
  }
  for (const id of Object.keys(story.all("conversations"))) talk("loose", id, id);
  for (const table of ["key_items", "dons", "factions"] as const) {
    for (const [id, { text }] of Object.entries(story.all(table)))
      prose("loose", table, id, [text]);
  }
  return passages;
}

export function Screenplay() {
  const story = useStory();
  const [term, setTerm] = useState("");
  const parts = [
    ...rowsOf(story, "chapters"),
    { value: "endings", label: viewNames.endings },
    { value: "loose", label: screenplayText.loose },
  ];
  const part = address.value.id || (parts[0]?.value ?? "");
  const sought = plain(term);
  const isFound = ([, line]: [Path, Line]) =>
    plain(linePhrase(story, line).join(" ")).includes(sought);
  const all = passagesOf(story);
  const found = sought
    ? all
        .map((each) => ({ ...each, lines: each.lines.filter(isFound) }))
        .filter(({ lines }) => lines.length)
    : all.filter((each) => each.part === part);
  const shown = sought ? found.slice(0, MOST_FOUND) : found;
  const words = found
    .flatMap(({ lines }) => lines)
    .reduce((n, [, { text }]) => n + (text.match(/\S+/g)?.length ?? 0), 0);
  return (
    <div class="stack reading">
      <div class="phrase">
        <Pick
          label={rowNames.chapters}
          options={parts}
          value={part}
          onChange={(to) => go(linkTo("screenplay", to))}
        />
        <Text label={screenplayText.search} value={term} onChange={setTerm} />
      </div>
      <p class="help">{screenplayText.count(words)}</p>
      {shown.map(({ table, id, title, lines }) => (
        <article key={`${table}/${id}`} class="passage">
          <h3>
            <a href={linkTo(table, id)}>{title}</a>
          </h3>
          {lines.map(([path, line]) => (
            <p key={path.join(".")} style={{ marginLeft: `${path.length - 1}rem` }}>
              {table === "conversations" ? (
                <LineWords talk={id} path={path} line={line} />
              ) : (
                <a class="line-words" data-kind="narration" href={linkTo(table, id)}>
                  {line.text}
                </a>
              )}
            </p>
          ))}
        </article>
      ))}
      <p class="help">
        {found.length > shown.length && worldText.more(found.length - shown.length)}
      </p>
    </div>
  );
}
