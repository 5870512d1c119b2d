// A character, with the look that it has on the map.
import { personPicture } from "../../../saga/art/people";
import { type Facing, LOOKS, type LookPart, partOf } from "../../../saga/catalogue";
import { Picker, Picture, speciesIcon } from "../../parts/Picker";
import { text } from "../../text";
import { Swatch } from "../map/Swatch";
import { whoIs } from "../story/phrases";
import { useStory } from "../story/Story";
import type { Sheet } from "../story/sheets";
import { formText, lineText } from "../text";
import { catalogued, Pick, Switch, Text } from "./inputs";
import { rowsOf, speciesOf } from "./lists";
import { fieldsOf, type RowProps } from "./row";

type Looks = { look: string; person: Record<string, string> };

const FACINGS: Facing[] = ["down", "left", "up", "right"];
export const POKEMON: Looks = { look: "eevee", person: {} };
const HUMAN: Looks = { look: "", person: { age: "adult" } };

export function Portrait({ look, person }: Sheet<"characters">) {
  if (!look) return <Swatch picture={personPicture(person, "down")} />;
  return look === "alpha" ? <span class="picture">α</span> : <Picture of={speciesIcon(look)} />;
}

export function LookFields({ value, onChange }: { value: Looks; onChange: (to: Looks) => void }) {
  const story = useStory();
  const { look, person } = value;
  const choose = (species: string) => onChange({ look: species, person: {} });
  return (
    <fieldset class="group">
      <legend>{formText.look}</legend>
      <Switch
        label={formText.human}
        value={!look}
        onChange={(isHuman) => onChange(isHuman ? HUMAN : POKEMON)}
      />
      {look ? (
        <>
          <p class="line">
            {look !== "alpha" && <Picture of={speciesIcon(look)} />}
            <b>{story.species.get(look)?.name ?? whoIs(story, look)}</b>
          </p>
          <Picker
            label={formText.species}
            hint={formText.speciesHint}
            among={speciesOf(story)}
            onPick={choose}
          />
          <Switch
            label={lineText.roles.alpha ?? ""}
            value={look === "alpha"}
            onChange={(isAlpha) => choose(isAlpha ? "alpha" : POKEMON.look)}
          />
        </>
      ) : (
        <>
          <div class="turnaround">
            {FACINGS.map((facing) => (
              <Swatch key={facing} picture={personPicture(person, facing)} />
            ))}
          </div>
          <div class="phrase">
            {(Object.keys(LOOKS) as LookPart[]).map((part) => (
              <Pick
                key={part}
                label={formText.parts[part]}
                options={catalogued(LOOKS[part])}
                value={partOf(person, part)}
                onChange={(option) => onChange({ look, person: { ...person, [part]: option } })}
              />
            ))}
          </div>
        </>
      )}
    </fieldset>
  );
}

export function CharacterForm(row: RowProps<"characters">) {
  const story = useStory();
  const field = fieldsOf(story, "characters", row);
  return (
    <>
      <div class="group fields">
        <Text {...field("name")} />
        <Text {...field("title")} />
        <Pick {...field("faction")} options={rowsOf(story, "factions")} blank={text.none} />
      </div>
      <LookFields value={row.sheet} onChange={(to) => story.change("characters", row.id, to)} />
    </>
  );
}
