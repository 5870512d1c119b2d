// Unsaved work: for each row touched, how it was first seen and how it is now.
import type { components } from "../../common/api/schema";

export type Schemas = components["schemas"];

export interface Shapes {
  routes: Schemas["RouteRow"];
  missions: Schemas["MissionRow"];
  items: Schemas["ItemRow"];
  badges: Schemas["BadgeRow"];
}
export type TableName = keyof Shapes;
export const TABLES: readonly TableName[] = ["routes", "missions", "items", "badges"];

/** A null `base` creates the row, and a null `row` deletes it. */
export interface Edit<Row> {
  base: Row | null;
  row: Row | null;
}
export type Edits = { [T in TableName]: Record<string, Edit<Shapes[T]>> };
export type Rows = { [T in TableName]: Record<string, Shapes[T]> };

export const NO_EDITS: Edits = { routes: {}, missions: {}, items: {}, badges: {} };

export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([name, value]) => same(value, Reflect.get(b, name)))
  );
}

/** An edit that leads back to where it began is no edit. */
export function withEdit<T extends TableName>(
  edits: Edits,
  table: T,
  id: string,
  edit: Edit<Shapes[T]> | null,
): Edits {
  const { [id]: _, ...others } = edits[table];
  const isChange = edit && !same(edit.base, edit.row);
  return { ...edits, [table]: isChange ? { ...others, [id]: edit } : others };
}

export function everyEdit(edits: Edits): [TableName, string, Edit<Shapes[TableName]>][] {
  return TABLES.flatMap((table) =>
    Object.entries<Edit<Shapes[TableName]>>(edits[table]).map(
      ([id, edit]): [TableName, string, Edit<Shapes[TableName]>] => [table, id, edit],
    ),
  );
}

export function changedFields(before: object | null, after: object | null): string[] {
  return Object.entries(after ?? {})
    .filter(([name, value]) => !before || !same(Reflect.get(before, name), value))
    .map(([name]) => name);
}

/** The edit on top of another's save. Where both changed a field, it keeps ours unless `yielded`. */
export function rebase<Row extends object>(
  { base, row }: Edit<Row>,
  theirs: Row | null,
  yielded: (field: string) => boolean,
): Edit<Row> {
  if (!row || !theirs) return { base: theirs, row };
  const kept = changedFields(base, row).filter((name) => !yielded(name));
  const ours = Object.fromEntries(kept.map((name) => [name, Reflect.get(row, name)]));
  return { base: theirs, row: { ...theirs, ...ours } };
}

/** What is left once `sent` is saved: whatever was typed while it travelled. */
export function afterSaving(sent: Edits, now: Edits): Edits {
  return everyEdit(sent).reduce((left, [table, id, { base, row }]) => {
    const later = now[table][id];
    return withEdit(left, table, id, { base: row, row: later ? later.row : base });
  }, now);
}

export const plain = (words: string) =>
  words
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();

export const matches = (term: string, ...words: string[]) =>
  plain(words.join(" ")).replaceAll(" ", "").includes(plain(term).replaceAll(" ", ""));

export function freshId(name: string, isTaken: (id: string) => boolean): string {
  const stem = plain(name).slice(0, 70).trim().replaceAll(" ", "-") || "novo";
  let id = stem;
  for (let n = 2; isTaken(id); n++) id = `${stem}-${n}`;
  return id;
}
