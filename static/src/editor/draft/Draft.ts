// The draft as the server has it, with this person's unsaved work on top.
import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { api } from "../../common/api/client";
import { SaveSlot } from "../../common/arcade/storage";
import { saveText } from "../text";
import {
  afterSaving,
  type Edit,
  type Edits,
  everyEdit,
  freshId,
  NO_EDITS,
  type Rows,
  rebase,
  type Schemas,
  type Shapes,
  TABLES,
  type TableName,
  withEdit,
} from "./edits";
import { dataOf, reach, refusalOf, wordsFor } from "./requests";

const DRAFT = "/api/editor/pokerpg/draft";
const storedRow = v.nullable(v.looseObject({ name: v.string() }));
const storedTable = v.record(v.string(), v.object({ base: storedRow, row: storedRow }));
const storedEdits = v.object(v.entriesFromList(TABLES, storedTable));

export type Species = Schemas["PickableSpecies"];
export type Note = Schemas["RowFault"] & { blocksSaving: boolean };
export type Entry<T extends TableName> = [id: string, row: Shapes[T]];

export class Draft {
  readonly workspace: Signal<Schemas["Workspace"]>;
  readonly edits = signal(NO_EDITS);
  readonly preview = signal<Schemas["DraftPreview"]>({
    faults: [],
    problems: [],
    shares: {},
    asks: {},
  });
  readonly isPreviewStale = signal(true);
  readonly status = signal<"idle" | "saving" | "saved">("idle");
  readonly trouble = signal<string | null>(null);
  readonly collisions = signal<Schemas["Collision"][]>([]);
  readonly species: ReadonlyMap<string, Species>;
  /** Whether unsaved work would outlive the page. */
  isKept = true;
  private readonly slot: SaveSlot<Edits>;
  private previews = 0;

  static async open(): Promise<Draft> {
    const [workspace, species] = await Promise.all([
      dataOf(api.GET(DRAFT)),
      dataOf(api.GET("/api/editor/pokerpg/species")),
    ]);
    return new Draft(workspace, species);
  }

  constructor(workspace: Schemas["Workspace"], species: Species[]) {
    this.workspace = signal(workspace);
    this.species = new Map(species.map((each) => [each.id, each]));
    this.slot = new SaveSlot({
      key: `editor.pokerpg.${workspace.user}`,
      parse: (data) => {
        if (!v.is(storedEdits, data)) throw new TypeError("Not a set of edits");
        return data as unknown as Edits;
      },
    });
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

  stored<T extends TableName>(table: T, id: string): Shapes[T] | null {
    const rows: Rows = this.workspace.value.rows;
    return Object.hasOwn(rows[table], id) ? (rows[table][id] ?? null) : null;
  }

  editOf<T extends TableName>(table: T, id: string): Edit<Shapes[T]> | null {
    const edits = this.edits.value[table];
    return Object.hasOwn(edits, id) ? (edits[id] ?? null) : null;
  }

  row<T extends TableName>(table: T, id: string): Shapes[T] | null {
    const edit = this.editOf(table, id);
    return edit ? edit.row : this.stored(table, id);
  }

  /** In the order of their positions. */
  entries<T extends TableName>(table: T): Entry<T>[] {
    const ids = Object.keys({ ...this.workspace.value.rows[table], ...this.edits.value[table] });
    return ids
      .flatMap((id): Entry<T>[] => {
        const row = this.row(table, id);
        return row ? [[id, row]] : [];
      })
      .sort(([a, first], [b, second]) => first.position - second.position || (a < b ? -1 : 1));
  }

  nameOf(table: TableName, id: string): string {
    return this.row(table, id)?.name || this.editOf(table, id)?.base?.name || id;
  }

  speciesName(id: string): string {
    return this.species.get(id)?.name ?? id;
  }

  column(table: TableName, field: string): Schemas["Column"] | undefined {
    return this.workspace.value.columns[table]?.[field];
  }

  labelOf(table: TableName, field: string): string {
    return this.workspace.value.labels[table]?.[field] ?? field;
  }

  choiceOf(table: TableName, field: string, value: unknown): string | undefined {
    return this.column(table, field)?.choices.find((each) => each.value === value)?.label;
  }

  may(verb: "add" | "change" | "delete", table: TableName): boolean {
    return this.workspace.value.rights[table]?.includes(verb) ?? false;
  }

  notesOn(table: TableName, id: string): Note[] {
    const { faults, problems } = this.preview.value;
    return [
      ...faults.map((each) => ({ ...each, blocksSaving: true })),
      ...problems.map((each) => ({ ...each, blocksSaving: false })),
    ].filter((each) => each.table === table && each.key === id);
  }

  put<T extends TableName>(table: T, id: string, row: Shapes[T] | null): void {
    const edit = this.editOf(table, id);
    const base = edit ? edit.base : this.stored(table, id);
    this.keep(withEdit(this.edits.value, table, id, { base, row }));
  }

  change<T extends TableName>(table: T, id: string, patch: Partial<Shapes[T]>): void {
    const row = this.row(table, id);
    if (row) this.put(table, id, { ...row, ...patch });
  }

  /** Returns the new row's id, which is made from `idFrom`. */
  add<T extends TableName>(table: T, row: Shapes[T], idFrom = row.name): string {
    const id = freshId(idFrom, (each) => !!(this.stored(table, each) ?? this.editOf(table, each)));
    this.put(table, id, row);
    return id;
  }

  nextPosition(table: TableName): number {
    return (this.entries(table).at(-1)?.[1].position ?? 0) + 1;
  }

  /** Gives these rows, in this order, the positions that they hold between them. */
  arrange(table: TableName, ids: string[]): void {
    const held = ids.map((id) => this.row(table, id)?.position ?? 0).sort((a, b) => a - b);
    let position = -1;
    batch(() => {
      ids.forEach((id, index) => {
        position = Math.max(position + 1, held[index] ?? 0);
        this.change(table, id, { position });
      });
    });
  }

  discard(table: TableName, id: string): void {
    this.keep(withEdit(this.edits.value, table, id, null));
  }

  /** Asks the engine about the work so far. Only the latest answer counts. */
  async look(route: string | null): Promise<void> {
    const [ticket, body] = [++this.previews, this.edits.value];
    try {
      const params = { query: route ? { route } : {} };
      const preview = await dataOf(api.POST("/api/editor/pokerpg/preview", { body, params }));
      if (ticket !== this.previews) return;
      this.preview.value = preview;
      this.isPreviewStale.value = body !== this.edits.value;
    } catch (error) {
      this.trouble.value = wordsFor(error);
    }
  }

  async save(): Promise<void> {
    if (this.status.value === "saving") return;
    const sent = this.edits.value;
    this.status.value = "saving";
    this.trouble.value = null;
    try {
      const answer = await reach(api.PATCH(DRAFT, { body: sent }));
      if (answer.data) {
        this.workspace.value = answer.data;
        this.keep(afterSaving(sent, this.edits.value));
        this.status.value = "saved";
      } else if (answer.error?.code === "collision") {
        await this.refresh();
        this.collisions.value = answer.error.collisions;
      } else {
        const faults = answer.error?.faults;
        if (faults) this.preview.value = { ...this.preview.value, faults };
        throw refusalOf(answer);
      }
    } catch (error) {
      this.trouble.value = wordsFor(error);
    } finally {
      if (this.status.value === "saving") this.status.value = "idle";
    }
  }

  /** Moves the work onto the rows that another person saved, and tries again. */
  merge(yielded: (table: TableName, id: string, field: string) => boolean): Promise<void> {
    let edits = this.edits.value;
    for (const [table, id, edit] of everyEdit(edits)) {
      const moved = rebase(edit, this.stored(table, id), (field) => yielded(table, id, field));
      edits = withEdit(edits, table, id, moved);
    }
    this.keep(edits);
    this.collisions.value = [];
    return this.save();
  }

  private keep(edits: Edits): void {
    this.edits.value = edits;
    this.isKept = this.slot.save(edits);
    this.trouble.value = this.isKept || !everyEdit(edits).length ? null : saveText.notKept;
    if (this.status.value === "saved") this.status.value = "idle";
  }
}
