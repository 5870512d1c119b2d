// A table's rows beside the form of the open one.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Modal } from "../../../pokerpg/parts/Modal";
import { matches } from "../../draft/edits";
import { Search } from "../../parts/Browser";
import { text } from "../../text";
import { CharacterForm, POKEMON, Portrait } from "../forms/CharacterForm";
import { Press, Text } from "../forms/inputs";
import { rowsOf } from "../forms/lists";
import * as plot from "../forms/plotForms";
import { RowHead, type RowProps, Uses } from "../forms/row";
import { openMap } from "../map/MapView";
import { address, go, linkTo } from "../story/address";
import { shortened } from "../story/phrases";
import { type Story, useStory } from "../story/Story";
import { everyLine, lineOf, type Sheet, type Table } from "../story/sheets";
import { ConversationForm } from "../talk/ConversationForm";
import { seedText, viewNames, worldText } from "../text";

export type Listed = Exclude<Table, "maps" | "objects">;
const MOST_LISTED = 150;

const FORMS: { [T in Listed]: (row: RowProps<T>) => ComponentChildren } = {
  conversations: ConversationForm,
  characters: CharacterForm,
  quests: plot.QuestForm,
  key_items: plot.KeyItemForm,
  dons: plot.DonForm,
  chapters: plot.ChapterForm,
  factions: plot.FactionForm,
  endings: plot.EndingForm,
};

function blanks(story: Story, name: string): { [T in Listed]: Sheet<T> } {
  const chapter = story.get("maps", openMap(story))?.chapter ?? "";
  const number = Object.keys(story.all("chapters")).length + 1;
  const stages = [{ id: "etapa", text: seedText.stage }];
  return {
    conversations: { lines: [lineOf("say", { text: seedText.narration })], note: "" },
    characters: { name, title: "", faction: "", ...POKEMON },
    quests: {
      name,
      chapter,
      main: false,
      secret: false,
      stages,
      done: seedText.done,
      failed: "",
      fails_when: [],
      epilogue: [],
    },
    key_items: { name, text: "", icon: "" },
    dons: {
      name,
      text: "",
      damage: 1,
      against_ruin: 1,
      damage_taken: 1,
      encounters: 1,
      reveals: false,
    },
    chapters: { name, number, summary: "", route: null, start: "", opening: "" },
    factions: { name, text: "", types: [] },
    endings: { name, text: seedText.ending, epilogue: [] },
  };
}

const wordsIn = (sheet: Sheet | null) =>
  sheet && "lines" in sheet
    ? [...everyLine(sheet.lines)]
        .map(([, line]) => line.text)
        .join(" ")
        .trim()
    : "";

export function RowItem({
  table,
  id,
  name,
  detail,
}: {
  table: Table;
  id: string;
  name: string;
  detail?: string;
}) {
  const story = useStory();
  const who = table === "characters" && story.get(table, id);
  return (
    <li class="row-link">
      <a href={linkTo(table, id)} aria-current={address.value.id === id}>
        {who && <Portrait {...who} />}
        <span>
          <b>{name}</b>
          <small>
            {detail} {story.editOf(table, id) && <span class="tag wait">{text.unsaved}</span>}
            {story.problemsOf(table, id).length > 0 && <span class="tag bad">{text.problem}</span>}
          </small>
        </span>
      </a>
    </li>
  );
}

export function RowList<T extends Listed>({ table }: { table: T }) {
  const story = useStory();
  const [term, setTerm] = useState("");
  const [name, setName] = useState<string | null>(null);
  const { id } = address.value;
  const sheet = story.get(table, id);
  const Form: (row: RowProps<T>) => ComponentChildren = FORMS[table];
  const found = rowsOf(story, table).filter(
    ({ value, label }) => !term || matches(term, label, wordsIn(story.get(table, value))),
  );
  const create = () => {
    if (!name?.trim()) return;
    const key = story.freshId(name);
    story.put(table, key, blanks(story, name.trim())[table] as Sheet<T>);
    setName(null);
    go(linkTo(table, key));
  };
  return (
    <div class="browser" data-open={sheet !== null}>
      <section class="browser-list" aria-label={viewNames[table]}>
        {story.may("add", table) && (
          <Press label={worldText.add(table)} look="secondary" onClick={() => setName("")} />
        )}
        <Search term={term} onChange={setTerm} />
        <ul class="rows">
          {found.slice(0, MOST_LISTED).map(({ value, label, group }) => (
            <RowItem
              key={value}
              table={table}
              id={value}
              name={label}
              detail={group ?? shortened(wordsIn(story.get(table, value)), 36)}
            />
          ))}
        </ul>
        <p class="help">
          {found.length > MOST_LISTED && worldText.more(found.length - MOST_LISTED)}
        </p>
      </section>
      <div class="browser-form" key={id}>
        {sheet ? (
          <>
            <a class="back" href={linkTo(table)}>
              ← {text.back}
            </a>
            <RowHead table={table} id={id} />
            <Uses table={table} id={id} />
            <fieldset class="stack" disabled={!story.may("change", table)}>
              <Form id={id} sheet={sheet} />
            </fieldset>
          </>
        ) : (
          <p class="notice">{text.pickOne}</p>
        )}
      </div>
      {name !== null && (
        <Modal title={worldText.add(table)} onClose={() => setName(null)}>
          <Text label={text.name} value={name} onChange={setName} onEnter={create} />
          <Press label={text.create} look="primary" disabled={!name.trim()} onClick={create} />
        </Modal>
      )}
    </div>
  );
}
