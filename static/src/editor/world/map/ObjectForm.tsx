// An object, and each of its variants.
import { useState } from "preact/hooks";
import { PROPS } from "../../../saga/catalogue";
import { Mover } from "../../parts/Line";
import { text } from "../../text";
import { WhenFields } from "../forms/grammar";
import { catalogued, Drop, optionsOf, Pick, Press, Switch, Text, Whole } from "../forms/inputs";
import { grouped, rowsOf } from "../forms/lists";
import { RowHead, type RowProps, TalkField } from "../forms/row";
import { linkTo } from "../story/address";
import { nameOf } from "../story/phrases";
import { useStory } from "../story/Story";
import { clauseOf, type Form, type Kind } from "../story/sheets";
import { lineText, mapText, viewNames } from "../text";
import { thingsOn } from "./building";
import { between, boundsOf, LONGEST_SIDE } from "./painting";
import { SpotField } from "./SpotPicker";
import { WIDE } from "./tools";

export function ObjectForm({ id, sheet }: RowProps<"objects">) {
  const story = useStory();
  const { forms, when, map } = sheet;
  const [chosen, choose] = useState(forms.length - 1);
  const at = Math.min(chosen, forms.length - 1);
  const form = forms[at];
  if (!form) return null;
  const { kinds, columns } = story.workspace.value;
  const setForms = (to: Form[], open = at, typing = "") => {
    story.change("objects", id, { forms: to }, typing);
    choose(open);
  };
  const set = (patch: Partial<Form>, typing = "") =>
    setForms(forms.with(at, { ...form, ...patch }), at, typing);
  const field = <Name extends keyof Form>(name: Name) => ({
    label: story.labelOf("objects", name),
    value: form[name],
    onChange: (value: Form[Name]) => set({ [name]: value }, name === "label" ? name : ""),
  });
  const box = boundsOf(form.cells.length ? form.cells : [{ x: 0, y: 0 }]);
  const edge = (name: keyof typeof box, label: string, least: number) => {
    const onChange = (n: number) => {
      const wanted = { ...box, [name]: Math.max(least, Math.min(n, LONGEST_SIDE)) };
      const { x, y, width, height } = wanted;
      set({ cells: between({ x, y }, { x: x + width - 1, y: y + height - 1 }) }, name);
    };
    return <Whole label={label} value={box[name]} onChange={onChange} />;
  };
  const isPassage = form.kind === "door" || form.kind === "exit";
  const characters = rowsOf(story, "characters");
  const looks = [
    ...optionsOf({ alpha: lineText.roles.alpha, wild: lineText.roles.wild }),
    ...grouped(characters, viewNames.characters),
    ...catalogued(PROPS.values(), mapText.props),
    ...catalogued(story.species.values(), lineText.species),
  ];
  const others = thingsOn(story, map)
    .filter(([key]) => key !== id)
    .map(([key]) => ({ value: key.slice(map.length + 1), label: nameOf(story, "objects", key) }));
  const name = mapText.variant(at + 1);
  return (
    <>
      <a href={linkTo("maps", map)}>← {mapText.allObjects}</a>
      <RowHead table="objects" id={id} />
      <fieldset class="stack" disabled={!story.may("change", "objects")}>
        <WhenFields
          label={mapText.exists}
          value={when}
          onChange={(to) => story.change("objects", id, { when: to })}
        />
        <div class="buttons">
          {forms.length > 1 &&
            forms.map((_, n) => (
              <Press
                key={n}
                label={mapText.variant(n + 1)}
                isOn={n === at}
                onClick={() => choose(n)}
              />
            ))}
          <Press
            label={mapText.addVariant}
            onClick={() =>
              setForms(forms.toSpliced(at, 0, { ...form, when: [[clauseOf("flag")]] }))
            }
          />
        </div>
        {forms.length > 1 && (
          <div class="buttons">
            <p class="help">{mapText.variantsHelp}</p>
            <Mover
              name={name}
              items={forms}
              index={at}
              onChange={(to) => setForms(to, to.indexOf(form))}
            />
            <Drop label={text.remove(name)} onClick={() => setForms(forms.toSpliced(at, 1))} />
          </div>
        )}
        {(forms.length > 1 || form.when.length > 0) && (
          <WhenFields {...field("when")} label={mapText.variantWhen} />
        )}
        {(form.kind === "character" || form.character) && (
          <Pick {...field("character")} options={characters} blank={text.none} />
        )}
        {isPassage && <SpotField {...field("to")} blank={mapText.locked} />}
        {story.get("objects", form.to) && (
          <a href={linkTo("objects", form.to)}>{mapText.follow} →</a>
        )}
        {!form.to && (
          <TalkField
            {...field("talk")}
            owner={id}
            fallback={form.kind === "character" ? [form.character, mapText.own] : undefined}
          />
        )}
        <div class="fields">
          {edge("x", mapText.column, 0)}
          {edge("y", mapText.row, 0)}
          {WIDE.includes(form.kind) && edge("width", mapText.width, 1)}
          {WIDE.includes(form.kind) && edge("height", mapText.height, 1)}
          <Pick
            {...field("kind")}
            options={optionsOf(kinds)}
            onChange={(kind) => set({ kind: kind as Kind, to: "" })}
          />
          <Pick {...field("look")} options={looks} blank={mapText.usual} />
          <Text {...field("label")} />
          <Pick
            {...field("facing")}
            options={columns.objects?.facing?.choices ?? []}
            blank={mapText.usual}
          />
          <Pick
            label={field("once").label}
            options={optionsOf(mapText.once)}
            blank={mapText.usual}
            value={String(form.once ?? "")}
            onChange={(once) => set({ once: once ? once === "true" : null })}
          />
          <Pick {...field("replaces")} options={others} blank={text.none} />
        </div>
        <Switch {...field("hidden")} />
      </fieldset>
    </>
  );
}
