// Badges: which of the career's measures each one asks for, and the perk that it gives.
import { useState } from "preact/hooks";
import { open } from "../draft/address";
import { bench } from "../draft/Bench";
import { useDraft } from "../draft/context";
import type { Draft } from "../draft/Draft";
import { matches, type Shapes } from "../draft/edits";
import { Adder, Browser, RowHead, Search } from "../parts/Browser";
import { Field, Group } from "../parts/Field";
import { Line } from "../parts/Line";
import { NumberInput } from "../parts/NumberInput";
import { itemIcon, Picker } from "../parts/Picker";
import { badgeText, figure } from "../text";
import { Families } from "./Families";

type Badge = Shapes["badges"];

const familiesOf = (draft: Draft) => [
  ...new Set(draft.entries("badges").map(([, badge]) => badge.family)),
];

function addBadge(draft: Draft, name: string): string {
  return draft.add("badges", {
    ...{ name, symbol: "🏅", description: "", family: familiesOf(draft)[0] ?? "" },
    ...{ position: draft.nextPosition("badges"), is_retired: false },
    ...{ gauge: draft.column("badges", "gauge")?.choices[0]?.value ?? "", target: 10 },
    ...{ second_gauge: null, second_target: null, boss: null, money: 0, boon: null, gifts: [] },
  });
}

function BadgeEditor() {
  const draft = useDraft();
  const [term, setTerm] = useState("");
  const members = draft
    .entries("badges")
    .map(([id, badge]) => ({
      id,
      ...badge,
      detail: `${draft.choiceOf("badges", "gauge", badge.gauge)}: ${figure(badge.target ?? 0)}`,
    }))
    .filter((each) => matches(term, each.name, each.family, each.detail));
  const add = (name: string) => open(addBadge(draft, name));

  return (
    <Browser
      table="badges"
      title={badgeText.title}
      action={<Adder table="badges" title={badgeText.add} onName={add} />}
      form={(id) => <BadgeForm id={id} />}
    >
      <Search term={term} onChange={setTerm} />
      <Families table="badges" members={members} />
    </Browser>
  );
}

function BadgeForm({ id }: { id: string }) {
  const draft = useDraft();
  const badge = draft.row("badges", id);
  if (!badge) return null;
  const place = { table: "badges", id } as const;
  const bosses = Object.entries(draft.workspace.value.bosses).map(([value, label]) => ({
    value,
    label,
  }));
  return (
    <>
      <RowHead {...place} />
      <div class="columns">
        <Group {...place}>
          <div class="fields">
            <Field {...place} name="name" />
            <Field {...place} name="symbol" />
            <Field {...place} name="description" />
          </div>
          <Field {...place} name="family" suggestions={familiesOf(draft)} />
        </Group>
        <Group {...place} title={badgeText.demand}>
          <Field {...place} name="gauge" />
          <Field {...place} name="target" />
          <Field
            {...place}
            name="second_gauge"
            also={(gauge) => ({ second_target: gauge ? (badge.second_target ?? 1) : null })}
          />
          {(badge.second_gauge || badge.second_target) && <Field {...place} name="second_target" />}
          {(badge.boss || [badge.gauge, badge.second_gauge].includes("boss_wins")) && (
            <Field {...place} name="boss" options={bosses} />
          )}
        </Group>
        <Group {...place} title={badgeText.perk}>
          <Field {...place} name="money" />
          <Field {...place} name="boon" />
        </Group>
        <Gifts id={id} gifts={badge.gifts} />
      </div>
    </>
  );
}

function Gifts({ id, gifts }: { id: string; gifts: Badge["gifts"] }) {
  const draft = useDraft();
  const set = (gifts: Badge["gifts"]) => draft.change("badges", id, { gifts });
  const among = draft
    .entries("items")
    .filter(([key, item]) => !item.is_retired && !gifts.some((gift) => gift.item === key))
    .map(([key, item]) => ({ id: key, name: item.name, picture: itemIcon(key) }));
  return (
    <Group table="badges" id={id} name="gifts">
      <ul class="lines">
        {gifts.map(({ item, quantity }, index) => (
          <Line
            key={item}
            name={draft.nameOf("items", item)}
            picture={itemIcon(item)}
            onRemove={() => set(gifts.toSpliced(index, 1))}
          >
            <NumberInput
              aria-label={badgeText.quantityOf(draft.nameOf("items", item))}
              value={quantity}
              onChange={(quantity) => set(gifts.with(index, { item, quantity }))}
            />
          </Line>
        ))}
      </ul>
      <Picker
        label={badgeText.addGift}
        hint={badgeText.itemHint}
        among={among}
        onPick={(item) => set([...gifts, { item, quantity: 1 }])}
      />
    </Group>
  );
}

export default bench("badges", BadgeEditor);
