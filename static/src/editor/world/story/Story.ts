// The story as the server has it, with this person's unsaved work on top, and the way back.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import * as v from "valibot";
import { api } from "../../../common/api/client";
import { SaveSlot } from "../../../common/arcade/storage";
import type { Species } from "../../draft/Draft";
import { type Edit, freshId, type Schemas, same } from "../../draft/edits";
import { dataOf, reach, refusalOf, wordsFor } from "../../draft/requests";
import { collisionText, saveText } from "../../text";
import { go } from "./address";
import { type Clash, merge } from "./merging";
import { type Edits, NO_EDITS, type Problem, type Sheet, TABLES, type Table } from "./sheets";

const DRAFT = "/api/editor/saga/draft";
const MOST_STEPS = 200;
/** Keys pressed in one field with less than this between them are one step. */
const TYPING_MS = 1200;
const storedSheet = v.nullable(v.looseObject({}));
const storedTable = v.record(v.string(), v.object({ base: storedSheet, row: storedSheet }));
const storedEdits = v.object(v.entriesFromList(TABLES, storedTable));

interface Move {
  table: Table;
  id: string;
  before: Sheet | null;
  after: Sheet | null;
}

interface Step {
  moves: Move[];
  /** Where it was made, so that undoing it can be seen. */
  link: string;
}

export interface Dispute {
  table: Table;
  id: string;
  by: string | null;
  clashes: Clash[];
}

const own = <Value>(record: Record<string, Value>, key: string) =>
  Object.hasOwn(record, key) ? (record[key] ?? null) : null;

export class Story {
  readonly workspace: Signal<Schemas["StoryWorkspace"]>;
  readonly edits = signal(NO_EDITS);
  readonly problems = signal<Problem[]>([]);
  readonly isChecked = signal(false);
  readonly status = signal<"idle" | "saving" | "saved" | "merged">("idle");
  readonly trouble = signal<string | null>(null);
  readonly disputes = signal<Dispute[]>([]);
  readonly done = signal<Step[]>([]);
  readonly undone = signal<Step[]>([]);
  readonly species: ReadonlyMap<string, Species>;
  readonly shelfKey: string;
  /** Whether unsaved work would outlive the page. */
  isKept = true;
  private readonly slot: SaveSlot<Edits>;
  private readonly tables = new Map<Table, ReadonlySignal<Record<string, Sheet>>>();
  private open: Move[] | null = null;
  private typing = { field: "", until: 0 };
  private isChecking = false;

  static async open(): Promise<Story> {
    const [workspace, species] = await Promise.all([
      dataOf(api.GET(DRAFT)),
      dataOf(api.GET("/api/editor/pokerpg/species")),
    ]);
    return new Story(workspace, species);
  }

  constructor(workspace: Schemas["StoryWorkspace"], species: Species[]) {
    this.workspace = signal(workspace);
    this.species = new Map(species.map((each) => [each.id, each]));
    this.shelfKey = `editor.saga.${workspace.user}`;
    this.slot = new SaveSlot({
      key: this.shelfKey,
      parse: (data) => {
        if (!v.is(storedEdits, data)) throw new TypeError("Not a set of edits");
        return data as unknown as Edits;
      },
    });
    for (const table of TABLES) {
      const edits = computed(() => this.editsIn(table));
      const overlaid = () => {
        const sheets: Record<string, Sheet> = { ...this.workspace.value.sheets[table] };
        for (const [id, { row }] of Object.entries(edits.value)) {
          if (row) sheets[id] = row;
          else delete sheets[id];
        }
        return sheets;
      };
      this.tables.set(table, computed(overlaid));
    }
    this.recall();
  }

  /** Takes up what an earlier visit, or another tab, left unsaved. */
  recall(): void {
    const { value, problem } = this.slot.load();
    if (problem === "damaged") this.trouble.value = saveText.damaged;
    if (problem !== "unavailable") this.edits.value = value ?? NO_EDITS;
  }

  async refresh(): Promise<void> {
    this.workspace.value = await dataOf(api.GET(DRAFT));
  }

  all<T extends Table>(table: T): Record<string, Sheet<T>> {
    return this.tables.get(table)?.value as Record<string, Sheet<T>>;
  }

  get<T extends Table>(table: T, id: string): Sheet<T> | null {
    return own(this.all(table), id);
  }

  stored(table: Table, id: string): Sheet | null {
    return own<Sheet>(this.workspace.value.sheets[table], id);
  }

  editOf(table: Table, id: string): Edit<Sheet> | null {
    return own(this.editsIn(table), id);
  }

  get pending(): [Table, string, Edit<Sheet>][] {
    return TABLES.flatMap((table) =>
      Object.entries(this.editsIn(table)).map(([id, edit]): [Table, string, Edit<Sheet>] => [
        table,
        id,
        edit,
      ]),
    );
  }

  may(verb: "add" | "change" | "delete", table: Table): boolean {
    return this.workspace.value.rights[table]?.includes(verb) ?? false;
  }

  labelOf(table: Table, field: string): string {
    return this.workspace.value.columns[table]?.[field]?.label ?? field;
  }

  problemsOf(table: Table, id: string): Problem[] {
    return this.problems.value.filter((each) => each.table === table && each.key === id);
  }

  /** Scripts name rows of several tables in one way, so an id is free only if none has it. */
  freshId(name: string): string {
    const { items } = this.workspace.value;
    const isTaken = (id: string) =>
      ["you", "ally", "alpha", "wild"].includes(id) ||
      Object.hasOwn(items, id) ||
      TABLES.some((table) => this.stored(table, id) ?? this.get(table, id));
    return freshId(name.slice(0, 40).replace(/^(?=\P{L}*\d)/u, "n"), isTaken);
  }

  /** `field` joins what is typed into it without a pause into one step. */
  put<T extends Table>(table: T, id: string, sheet: Sheet<T> | null, field = ""): void {
    const move = { table, id, before: this.get(table, id), after: sheet };
    const verb = sheet ? (this.stored(table, id) ? "change" : "add") : "delete";
    if (same(move.before, sheet) || !(this.may(verb, table) || this.editOf(table, id))) return;
    const key = field && `${table}/${id}/${field}`;
    const isTyping = key !== "" && key === this.typing.field && Date.now() < this.typing.until;
    this.together(() => {
      const [earlier] = (isTyping && this.done.value.at(-1)?.moves) || [];
      if (earlier) this.done.value = this.done.value.slice(0, -1);
      this.open?.push(earlier ? { ...move, before: earlier.before } : move);
      this.write(table, id, sheet);
    });
    this.typing = { field: key, until: Date.now() + TYPING_MS };
  }

  change<T extends Table>(table: T, id: string, patch: Partial<Sheet<T>>, field = ""): void {
    const sheet = this.get(table, id);
    if (sheet) this.put(table, id, { ...sheet, ...patch }, field);
  }

  /** All that `act` changes is undone as one step. */
  together<Result>(act: () => Result): Result {
    if (this.open) return act();
    const step: Step = { moves: [], link: location.hash };
    return batch(() => {
      this.open = step.moves;
      try {
        return act();
      } finally {
        this.open = null;
        if (step.moves.length) {
          this.done.value = [...this.done.value.slice(1 - MOST_STEPS), step];
          this.undone.value = [];
          this.keep();
        }
      }
    });
  }

  undo(): void {
    this.turn(this.done, this.undone);
  }

  redo(): void {
    this.turn(this.undone, this.done);
  }

  discard(table: Table, id: string): void {
    this.together(() => {
      this.open?.push({ table, id, before: this.get(table, id), after: this.stored(table, id) });
      this.setEdit(table, id, null);
    });
  }

  /** One question at a time, so that a slow answer never has others queued behind it. */
  async check(): Promise<void> {
    if (this.isChecking) return;
    const [body, workspace] = [this.edits.value, this.workspace.value];
    this.isChecking = true;
    try {
      this.problems.value = await dataOf(api.POST("/api/editor/saga/problems", { body }));
    } catch (error) {
      this.trouble.value = wordsFor(error);
      return;
    } finally {
      this.isChecking = false;
    }
    this.isChecked.value = body === this.edits.value && workspace === this.workspace.value;
    if (!this.isChecked.value) await this.check();
  }

  async save(outcome: "saved" | "merged" = "saved"): Promise<void> {
    if (this.status.value === "saving" || !this.pending.length) return;
    const sent = this.pending;
    this.status.value = "saving";
    this.trouble.value = null;
    try {
      const answer = await reach(api.PATCH(DRAFT, { body: this.edits.value }));
      if (answer.data) this.settle(sent, answer.data, outcome);
      else if (answer.error?.code === "collision") await this.meet(answer.error.collisions);
      else throw refusalOf(answer);
    } catch (error) {
      this.trouble.value = wordsFor(error);
    } finally {
      if (this.status.value === "saving") this.status.value = "idle";
    }
  }

  /** Moves the work onto what others saved, and saves it. */
  rebase(yields: (table: Table, id: string) => boolean): Promise<void> {
    batch(() => {
      for (const [table, id, { base, row }] of this.pending) {
        const [theirs, side] = [
          this.stored(table, id),
          yields(table, id) ? "theirs" : "ours",
        ] as const;
        this.setEdit(table, id, { base: theirs, row: merge(base, row, theirs, (c) => c[side]) });
      }
      this.keep();
      this.disputes.value = [];
      this.status.value = this.pending.length ? "idle" : "merged";
    });
    return this.save("merged");
  }

  private async meet(collisions: Schemas["Collision"][]): Promise<void> {
    await this.refresh();
    const disputes = this.pending.flatMap(([table, id, { base, row }]) => {
      const clashes: Clash[] = [];
      merge(base, row, this.stored(table, id), (clash) => clashes.push(clash) && clash.ours);
      const by = collisions.find((each) => each.table === table && each.key === id)?.last_edit;
      return clashes.length ? [{ table, id, by: by ?? null, clashes }] : [];
    });
    const isBehind = this.pending.some(([t, id, { base }]) => !same(base, this.stored(t, id)));
    if (disputes.length) this.disputes.value = disputes;
    else if (isBehind) await this.rebase(() => false);
    else this.trouble.value = collisionText.title;
  }

  /** What was typed while the save travelled stays unsaved. */
  private settle(sent: Story["pending"], saved: Schemas["StoryWorkspace"], as: "saved" | "merged") {
    batch(() => {
      const now = sent.map(([table, id]) => this.get(table, id));
      this.workspace.value = saved;
      sent.forEach(([table, id, { row }], index) => {
        const [base, latest] = [this.stored(table, id), now[index] ?? null];
        this.setEdit(table, id, same(row, latest) ? null : { base, row: latest });
      });
      this.keep();
      this.status.value = as;
    });
  }

  /** By merging, so that it never takes back what somebody else has saved since. */
  private turn(from: Signal<Step[]>, to: Signal<Step[]>): void {
    const step = from.value.at(-1);
    if (!step) return;
    const moves = step.moves.map((m) => ({ ...m, before: m.after, after: m.before })).reverse();
    this.typing.field = "";
    batch(() => {
      for (const { table, id, before, after } of moves) {
        this.write(
          table,
          id,
          merge(before, after, this.get(table, id), (clash) => clash.ours),
        );
      }
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, { ...step, moves }];
      this.keep();
      if (step.link) go(step.link, true);
    });
  }

  private editsIn(table: Table): Record<string, Edit<Sheet>> {
    return this.edits.value[table];
  }

  private write(table: Table, id: string, row: Sheet | null): void {
    const edit = this.editOf(table, id);
    this.setEdit(table, id, { base: edit ? edit.base : this.stored(table, id), row });
  }

  private setEdit(table: Table, id: string, edit: Edit<Sheet> | null): void {
    const { [id]: _, ...others } = this.editsIn(table);
    const edits = edit && !same(edit.base, edit.row) ? { ...others, [id]: edit } : others;
    this.edits.value = { ...this.edits.value, [table]: edits };
  }

  private keep(): void {
    this.isKept = this.slot.save(this.edits.value);
    this.trouble.value = this.isKept || !this.pending.length ? null : saveText.notKept;
    if (this.status.value !== "saving") this.status.value = "idle";
  }
}

export const StoryContext = createContext<Story | null>(null);

export function useStory(): Story {
  const story = useContext(StoryContext);
  if (!story) throw new Error("The world editor's parts must be inside it.");
  return story;
}
