// What the forms offer to pick from.
import type { Option } from "../../parts/Field";
import { speciesIcon } from "../../parts/Picker";
import { nameOf } from "../story/phrases";
import type { Story } from "../story/Story";
import type { Table } from "../story/sheets";

const alphabet = new Intl.Collator("pt-BR", { numeric: true });

/** Chapters by number, maps and quests by chapter, and all else by name. */
export function rowsOf(story: Story, table: Table): Option[] {
  return Object.entries(story.all(table))
    .map(([id, sheet]) => {
      const chapter = "chapter" in sheet ? story.get("chapters", sheet.chapter) : null;
      const rank = ("number" in sheet ? sheet.number : chapter?.number) ?? 0;
      const group = chapter ? `${chapter.number}. ${chapter.name}` : undefined;
      return { value: id, label: nameOf(story, table, id), group, rank };
    })
    .sort((a, b) => a.rank - b.rank || alphabet.compare(a.label, b.label));
}

export const grouped = (options: Option[], group: string) =>
  options.map((each) => ({ ...each, group }));

export const speciesOf = (story: Story) =>
  [...story.species.values()].map((each) => ({ ...each, picture: speciesIcon(each.id) }));
