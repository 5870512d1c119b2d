// What the form of any row has: bound fields, its problems, its uses and its removal.
import { useState } from "preact/hooks";
import { Modal } from "../../../pokerpg/parts/Modal";
import { Notes } from "../../parts/Field";
import { text } from "../../text";
import { go, linkTo } from "../story/address";
import { nameOf } from "../story/phrases";
import { remove, usesOf } from "../story/references";
import { type Story, useStory } from "../story/Story";
import { lineOf, type Problem, type Sheet, type Table } from "../story/sheets";
import { formText, rowNames, seedText, worldText } from "../text";
import { Pick, Press } from "./inputs";
import { rowsOf } from "./lists";

export interface RowProps<T extends Table> {
  id: string;
  sheet: Sheet<T>;
}

interface Place {
  table: Table;
  id: string;
}

/** `<Text {...field("name")} />` labels, shows and changes that field. */
export function fieldsOf<T extends Table>(story: Story, table: T, { id, sheet }: RowProps<T>) {
  return <Name extends keyof Sheet<T> & string>(name: Name) => ({
    label: story.labelOf(table, name),
    maxLength: story.workspace.value.columns[table]?.[name]?.max_length ?? undefined,
    value: sheet[name],
    onChange: (value: Sheet<T>[Name]) => {
      const typing = typeof value === "string" || typeof value === "number" ? name : "";
      story.put(table, id, { ...sheet, [name]: value }, typing);
    },
  });
}

export function ProblemNotes({ problems }: { problems: Problem[] }) {
  const story = useStory();
  const notes = problems.map(({ table, key, field, message, blocks_saving }) => ({
    table,
    key,
    field,
    message: field ? `${story.labelOf(table as Table, field)}: ${message}` : message,
    blocksSaving: blocks_saving,
  }));
  return <Notes notes={notes} />;
}

export function RowHead({ table, id }: Place) {
  const story = useStory();
  const problems = story.problemsOf(table, id).filter(({ path }) => !path);
  return (
    <div class="row-head">
      <header class="heading">
        <h2>{nameOf(story, table, id)}</h2>
        {story.may("delete", table) && <Removal table={table} id={id} />}
      </header>
      <ProblemNotes problems={problems} />
    </div>
  );
}

function Removal({ table, id }: Place) {
  const story = useStory();
  const [isAsking, setAsking] = useState(false);
  const isLasting = story.workspace.value.lasting[table]?.includes(id);
  const sheet = story.get(table, id);
  const confirm = () => {
    setAsking(false);
    remove(story, table, id);
    go(sheet && "forms" in sheet ? linkTo("maps", sheet.map) : linkTo(table), true);
  };
  return (
    <>
      <Press label={`${worldText.remove}…`} look="quiet" onClick={() => setAsking(true)} />
      {isAsking && (
        <Modal
          title={worldText.removeTitle(nameOf(story, table, id))}
          onClose={() => setAsking(false)}
        >
          <p>{isLasting ? worldText.lasting : worldText.canUndo}</p>
          {!isLasting && usesOf(story, table, id).length > 0 && (
            <Uses table={table} id={id} title={worldText.stillUsed} />
          )}
          <div class="buttons">
            <Press label={text.cancel} onClick={() => setAsking(false)} />
            {!isLasting && <Press label={worldText.remove} look="danger" onClick={confirm} />}
          </div>
        </Modal>
      )}
    </>
  );
}

export function Uses({ table, id, title = `${worldText.usedIn}:` }: Place & { title?: string }) {
  const story = useStory();
  const uses = usesOf(story, table, id);
  const whereIs = (user: Table, key: string) =>
    user === "objects" ? nameOf(story, "maps", story.get(user, key)?.map ?? "") : rowNames[user];
  return (
    <p class="uses">
      {uses.length ? title : worldText.unused}
      {uses.map(([user, key]) => (
        <a key={`${user}/${key}`} href={linkTo(user, key)}>
          <small>{whereIs(user, key)}</small> {nameOf(story, user, key)}
        </a>
      ))}
    </p>
  );
}

interface TalkProps {
  label: string;
  value: string;
  onChange: (talk: string) => void;
  /** The id of whatever a new conversation is made for. */
  owner: string;
  /** The conversation that is used if none is chosen, and what to call that. */
  fallback?: [id: string, label: string];
}

export function TalkField({ owner, fallback, ...input }: TalkProps) {
  const story = useStory();
  const talk = input.value || fallback?.[0] || "";
  const create = () => {
    let id = owner;
    for (let n = 2; story.get("conversations", id); n++) id = `${owner}.${n}`;
    story.together(() => {
      const lines = [lineOf("say", { text: seedText.narration })];
      story.put("conversations", id, { lines, note: "" });
      input.onChange(id);
    });
    go(linkTo("conversations", id, "0"));
  };
  return (
    <div class="stack tight">
      <Pick
        {...input}
        options={rowsOf(story, "conversations")}
        blank={fallback?.[1] ?? text.none}
      />
      <div class="buttons">
        {story.get("conversations", talk) && (
          <a class="button secondary" href={linkTo("conversations", talk)}>
            {formText.editTalk}
          </a>
        )}
        <Press label={formText.newTalk} look="quiet" onClick={create} />
      </div>
    </div>
  );
}
