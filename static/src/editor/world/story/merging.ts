// Joins two people's changes to one sheet: a map cell by cell, and a conversation line by line.
import { same } from "../../draft/edits";

export interface Clash {
  /** The sheet's own field, or none if it is the whole sheet. */
  field: string;
  ours: unknown;
  theirs: unknown;
}

/** Says which value stays. */
type Settle = (clash: Clash) => unknown;

/** Half of one of these means nothing. */
const WHOLE = new Set(["when", "fails_when", "effect", "foes", "cells", "marks"]);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function merge<Value>(base: Value, ours: Value, theirs: Value, settle: Settle): Value {
  return join("", "", base, ours, theirs, settle) as Value;
}

function join(
  field: string,
  name: string,
  base: unknown,
  ours: unknown,
  theirs: unknown,
  settle: Settle,
): unknown {
  if (same(ours, base)) return theirs;
  if (same(theirs, base) || same(ours, theirs)) return ours;
  const clash = () => settle({ field, ours, theirs });
  if (WHOLE.has(name)) return clash();
  if (isRecord(base) && isRecord(ours) && isRecord(theirs)) {
    if (ours.kind !== theirs.kind || isRedrawnApart(base, ours, theirs)) return clash();
    const joined = Object.keys({ ...ours, ...theirs }).map((key) => [
      key,
      join(field || key, key, base[key], ours[key], theirs[key], settle),
    ]);
    return Object.fromEntries(joined.filter(([, value]) => value !== undefined));
  }
  if (!Array.isArray(base) || !Array.isArray(ours) || !Array.isArray(theirs)) return clash();
  if (name === "rows") return joinCells(base, ours, theirs, settle);
  if (name === "props") return joinSets(base, ours, theirs);
  return joinLists(field, base, ours, theirs, settle);
}

/** Once a map is resized, the other person's cells are no longer the same cells. */
function isRedrawnApart(...[base, ...sides]: Record<string, unknown>[]): boolean {
  const size = (rows: unknown) => (Array.isArray(rows) ? `${rows[0]?.length}×${rows.length}` : "");
  return (
    sides.some(({ rows }) => size(rows) !== size(base?.rows)) &&
    sides.every(({ rows, props }) => !same([rows, props], [base?.rows, base?.props]))
  );
}

function joinCells(base: string[], ours: string[], theirs: string[], settle: Settle): string[] {
  const over = (top: string[], under: string[]) =>
    top.map((row, y) =>
      [...row].map((char, x) => (char === base[y]?.[x] ? under[y]?.[x] : char)).join(""),
    );
  const clash = { field: "rows", ours: over(ours, theirs), theirs: over(theirs, ours) };
  return same(clash.ours, clash.theirs) ? clash.ours : (settle(clash) as string[]);
}

function joinSets(base: unknown[], ours: unknown[], theirs: unknown[]): unknown[] {
  const keyOf = (item: unknown) => JSON.stringify(Object.entries(item ?? {}).sort());
  const [was, mine, others] = [base, ours, theirs].map((list) => new Set(list.map(keyOf)));
  return [
    ...theirs.filter((item) => !was?.has(keyOf(item)) || mine?.has(keyOf(item))),
    ...ours.filter((item) => !was?.has(keyOf(item)) && !others?.has(keyOf(item))),
  ];
}

/** The stretch of `base` that a side replaced. */
function stretchOf(base: unknown[], side: unknown[]) {
  const most = Math.min(base.length, side.length);
  let [head, tail] = [0, 0];
  while (head < most && same(base[head], side[head])) head++;
  while (tail < most - head && same(base.at(-1 - tail), side.at(-1 - tail))) tail++;
  return { head, tail, end: base.length - tail, put: side.slice(head, side.length - tail) };
}

function joinLists(
  field: string,
  base: unknown[],
  ours: unknown[],
  theirs: unknown[],
  settle: Settle,
): unknown[] {
  const [mine, others] = [stretchOf(base, ours), stretchOf(base, theirs)];
  const [first, second] = others.end <= mine.head ? [others, mine] : [mine, others];
  if (first.end <= second.head) {
    const between = base.slice(first.end, second.head);
    const [before, after] = [base.slice(0, first.head), base.slice(second.end)];
    return [...before, ...first.put, ...between, ...second.put, ...after];
  }
  const [head, tail] = [Math.min(mine.head, others.head), Math.min(mine.tail, others.tail)];
  const middle = (list: unknown[]) => list.slice(head, list.length - tail);
  const [was, a, b] = [middle(base), middle(ours), middle(theirs)];
  const isMoved = (side: unknown[]) =>
    side.some((item, at) => !same(item, was[at]) && was.some((each) => same(each, item)));
  const isAligned = [a, b].every((side) => side.length === was.length && !isMoved(side));
  const joined = isAligned
    ? was.map((item, at) => join(field, "", item, a[at], b[at], settle))
    : (settle({ field, ours: a, theirs: b }) as unknown[]);
  return [...base.slice(0, head), ...joined, ...base.slice(base.length - tail)];
}
