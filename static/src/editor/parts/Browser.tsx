// A list of rows beside the open one. A phone shows one of the two at a time.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../pokerpg/parts/Icon";
import { Modal } from "../../pokerpg/parts/Modal";
import { address, historyOf } from "../draft/address";
import { useDraft } from "../draft/context";
import type { TableName } from "../draft/edits";
import { Removal } from "../draft/Removal";
import { removalText, text } from "../text";
import { Notes, type Place } from "./Field";
import { Mover } from "./Line";
import "./browser.css";

interface BrowserProps {
  table: TableName;
  title: string;
  /** Beside the title. */
  action: ComponentChildren;
  children: ComponentChildren;
  form: (id: string) => ComponentChildren;
}

export function Browser({ table, title, action, children, form }: BrowserProps) {
  const { id } = address.value;
  const isOpen = useDraft().row(table, id) !== null;
  return (
    <div class="browser" data-open={isOpen}>
      <section class="browser-list" aria-label={title}>
        <header class="heading">
          <h1>{title}</h1>
          {action}
        </header>
        {children}
      </section>
      <div class="browser-form" key={id}>
        {isOpen ? (
          <>
            <a class="back" href="#lista">
              <Icon name="back" />
              {text.back}
            </a>
            {form(id)}
          </>
        ) : (
          <p class="notice">{text.pickOne}</p>
        )}
      </div>
    </div>
  );
}

export function Tags({ table, id }: Place<TableName>) {
  const draft = useDraft();
  return (
    <>
      {draft.row(table, id)?.is_retired && <span class="tag">{text.retired}</span>}
      {draft.editOf(table, id) && <span class="tag wait">{text.unsaved}</span>}
      {draft.notesOn(table, id).length > 0 && <span class="tag bad">{text.problem}</span>}
    </>
  );
}

interface RowLinkProps extends Place<TableName> {
  lead?: ComponentChildren;
  detail?: string;
  /** The rows among which it may change places. */
  peers: string[];
}

export function RowLink({ table, id, lead, detail, peers }: RowLinkProps) {
  const draft = useDraft();
  const name = draft.nameOf(table, id);
  return (
    <li class="row-link">
      <a href={`#${id}`} aria-current={address.value.id === id}>
        {lead}
        <span>
          <b>{name}</b>
          <small>
            {detail} <Tags table={table} id={id} />
          </small>
        </span>
      </a>
      {peers.length > 1 && peers.includes(id) && draft.may("change", table) && (
        <Mover
          name={name}
          items={peers}
          index={peers.indexOf(id)}
          onChange={(ids) => draft.arrange(table, ids)}
        />
      )}
    </li>
  );
}

interface HeadProps extends Place<TableName> {
  /** Why the row cannot be removed, if it cannot. */
  fixed?: string;
  /** Fields that the form leaves out, whose problems are told here. */
  hidden?: string[];
}

export function RowHead({ table, id, fixed, hidden = [] }: HeadProps) {
  const draft = useDraft();
  const general = [null, "position", "is_retired", ...hidden];
  return (
    <div class="row-head">
      <header class="heading">
        <h2>{draft.nameOf(table, id)}</h2>
        {draft.stored(table, id) && <a href={historyOf(table, id)}>{text.history}</a>}
        {!fixed && <Removal table={table} id={id} />}
      </header>
      {fixed && <p class="help">{fixed}</p>}
      {draft.row(table, id)?.is_retired && <p class="notice">{removalText.isRetired}</p>}
      <Notes notes={draft.notesOn(table, id).filter((note) => general.includes(note.field))} />
    </div>
  );
}

interface AdderProps {
  table: TableName;
  title: string;
  onName: (name: string) => void;
}

/** Asks for the name first, because the id is made from it and never changes. */
export function Adder({ table, title, onName }: AdderProps) {
  const draft = useDraft();
  const [name, setName] = useState<string | null>(null);
  if (!draft.may("add", table)) return null;
  const create = (event: Event) => {
    event.preventDefault();
    setName(null);
    onName(name?.trim() ?? "");
  };
  return (
    <>
      <button type="button" class="button secondary" onClick={() => setName("")}>
        {title}
      </button>
      {name !== null && (
        <Modal title={title} onClose={() => setName(null)}>
          <form class="stack" onSubmit={create}>
            <label class="form-field">
              {text.name}
              <input
                class="field"
                autofocus
                required
                pattern=".*\S.*"
                maxLength={draft.column(table, "name")?.max_length ?? undefined}
                value={name}
                onInput={(event) => setName(event.currentTarget.value)}
              />
            </label>
            <button type="submit" class="button primary">
              {text.create}
            </button>
          </form>
        </Modal>
      )}
    </>
  );
}

export function Search({ term, onChange }: { term: string; onChange: (term: string) => void }) {
  return (
    <input
      class="field"
      type="search"
      placeholder={text.search}
      aria-label={text.search}
      value={term}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
