// Makes a plate or a row of chips explain itself: on hover, and in a dialog on a tap.
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { fieldText } from "../text/field";
import { battleText } from "../text/journey";
import type { FieldTag, FighterView, Tag } from "../views";
import "./marks.css";

export interface Note {
  tag: Tag;
  /** What kind of thing it is, or how long it has left. */
  aside?: string;
}

export function fighterNotes({ ability, item, tera, status, conditions }: FighterView): Note[] {
  return [
    ...(ability ? [{ tag: ability, aside: fieldText.ability }] : []),
    ...(item ? [{ tag: item, aside: fieldText.item }] : []),
    ...[tera, status].flatMap((tag) => (tag ? [{ tag }] : [])),
    ...fieldNotes(conditions),
  ];
}

export function fieldNotes(tags: readonly FieldTag[]): Note[] {
  return tags.map(({ tag, turns_left }) => ({
    tag,
    aside: turns_left === null ? fieldText.lasting : battleText.turnsLeft(turns_left),
  }));
}

export function Notes({ notes }: { notes: Note[] }) {
  return (
    <>
      {notes.map(({ tag, aside }) => (
        <p key={tag.id + tag.label} class="note">
          <strong>{tag.label}</strong> {aside && <span class="chip">{aside}</span>}
          <span class="soft">{tag.description}</span>
        </p>
      ))}
    </>
  );
}

/** A button that covers its parent. */
export function Explain({ title, notes }: { title: string; notes: Note[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="explain"
        aria-label={fieldText.explain(title)}
        title={notes.map(({ tag }) => `${tag.label}: ${tag.description}`).join("\n")}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {notes.length > 0 ? <Notes notes={notes} /> : <p class="soft">{fieldText.nothing}</p>}
        </Dialog>
      )}
    </>
  );
}

export function FieldChips({ title, tags }: { title: string; tags: readonly FieldTag[] }) {
  if (tags.length === 0) return null;
  return (
    <span class="chips field-chips">
      {tags.map((each) => (
        <TimedChip key={each.tag.id} {...each} />
      ))}
      <Explain title={title} notes={fieldNotes(tags)} />
    </span>
  );
}

export function TimedChip({ tag, turns_left }: FieldTag) {
  return (
    <span class="chip">
      {tag.label}
      {turns_left !== null && ` · ${battleText.turnsLeft(turns_left)}`}
    </span>
  );
}
