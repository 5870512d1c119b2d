// A field's value in words, for the lists of changes.
import { text } from "../text";
import type { Draft } from "./Draft";
import type { TableName } from "./edits";

const LINKS: Record<string, TableName> = {
  route: "routes",
  after: "missions",
  reward_item: "items",
};

export function describe(
  draft: Draft,
  table: TableName,
  field: string,
  row: object | null,
): string {
  const words = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(words).join(", ") || text.blank;
    if (value === null || value === undefined || value === "") return text.blank;
    if (typeof value === "boolean") return value ? text.yes : text.no;
    if (typeof value === "object") {
      const { species, item, weight, level, quantity }: Record<string, unknown> = { ...value };
      if (item) return `${quantity ?? "?"}× ${draft.nameOf("items", String(item))}`;
      return `${draft.speciesName(String(species))} (${weight ?? level ?? text.automatic})`;
    }
    if (field === "species" || field === "mythicals") return draft.speciesName(String(value));
    if (field === "boss") return draft.workspace.value.bosses[String(value)] ?? String(value);
    const linked = LINKS[field];
    if (linked) return draft.nameOf(linked, String(value));
    return draft.choiceOf(table, field, value) ?? String(value);
  };
  return words(row && Reflect.get(row, field));
}
