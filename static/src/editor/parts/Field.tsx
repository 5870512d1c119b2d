// One field of a row, drawn as its model describes it, with whatever is wrong with it.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { anchorOf } from "../draft/address";
import { useDraft } from "../draft/context";
import type { Note } from "../draft/Draft";
import type { Shapes, TableName } from "../draft/edits";
import { text } from "../text";
import { NumberInput } from "./NumberInput";

export interface Place<T extends TableName> {
  table: T;
  id: string;
}

export interface Option {
  value: string;
  label: string;
  group?: string;
}

export function Notes({ notes, id }: { notes: Note[]; id?: string }) {
  if (!notes.length) return null;
  return (
    <ul class="notes" id={id}>
      {notes.map((note) => (
        <li key={note.message} data-blocks={note.blocksSaving}>
          {note.message}
        </li>
      ))}
    </ul>
  );
}

interface FieldProps<T extends TableName> extends Place<T> {
  name: keyof Shapes[T] & string;
  /** For a link, or to offer only some of the choices. */
  options?: Option[];
  placeholder?: string;
  /** Other fields that change along with this one. */
  also?: (value: string) => Partial<Shapes[T]>;
  suggestions?: string[];
}

export function Field<T extends TableName>(props: FieldProps<T>) {
  const { table, id, name, placeholder, suggestions } = props;
  const draft = useDraft();
  const inputId = useId();
  const [row, column] = [draft.row(table, id), draft.column(table, name)];
  if (!row || !column) return null;

  const value: unknown = row[name];
  const notes = draft.notesOn(table, id).filter((note) => note.field === name);
  const set = (typed: string | number | null) =>
    draft.put(table, id, { ...row, ...props.also?.(String(typed ?? "")), [name]: typed });
  const shared = {
    id: inputId,
    "aria-invalid": notes.length > 0,
    "aria-describedby": `${inputId}-help ${inputId}-notes`,
  };
  const words = {
    ...shared,
    class: "field",
    value: String(value ?? ""),
    maxLength: column.max_length ?? undefined,
    onInput: (event: { currentTarget: { value: string } }) => set(event.currentTarget.value),
  };
  const options = props.options ?? column.choices;

  return (
    <div class="form-field" data-kind={column.kind} id={anchorOf(table, id, name)}>
      <label for={inputId}>{column.label}</label>
      {column.kind === "number" && (
        <NumberInput
          {...shared}
          placeholder={placeholder}
          value={typeof value === "number" ? value : null}
          onChange={set}
        />
      )}
      {column.kind === "text" && <input {...words} list={suggestions && `${inputId}-list`} />}
      {suggestions && (
        <datalist id={`${inputId}-list`}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
      {column.kind === "long_text" && <textarea {...words} rows={2} />}
      {(column.kind === "choice" || column.kind === "link") && (
        <select
          {...shared}
          class="field"
          value={String(value ?? "")}
          onChange={(event) => set(event.currentTarget.value || null)}
        >
          {column.is_optional && <option value="">{text.none}</option>}
          <Options options={options} />
        </select>
      )}
      <p class="help" id={`${inputId}-help`}>
        {column.help}
      </p>
      <Notes notes={notes} id={`${inputId}-notes`} />
    </div>
  );
}

export function Options({ options }: { options: Option[] }) {
  return [...new Set(options.map((each) => each.group))].map((group) => {
    const members = options
      .filter((each) => each.group === group)
      .map((each) => (
        <option key={each.value} value={each.value}>
          {each.label}
        </option>
      ));
    return group ? (
      <optgroup key={group} label={group}>
        {members}
      </optgroup>
    ) : (
      members
    );
  });
}

interface GroupProps<T extends TableName> extends Place<T> {
  /** The list that the group edits, whose problems it shows. */
  name?: keyof Shapes[T] & string;
  title?: string;
  help?: string;
  children: ComponentChildren;
}

export function Group<T extends TableName>(props: GroupProps<T>) {
  const { table, id, name, title, help, children } = props;
  const draft = useDraft();
  const legend = title ?? (name && draft.labelOf(table, name));
  return (
    <fieldset
      class="group"
      id={name && anchorOf(table, id, name)}
      disabled={!draft.may("change", table)}
    >
      {legend && <legend>{legend}</legend>}
      {help && <p class="help">{help}</p>}
      {children}
      <Notes notes={draft.notesOn(table, id).filter((note) => note.field === name)} />
    </fieldset>
  );
}
