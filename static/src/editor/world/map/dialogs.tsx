// What must be asked before a map, a character or a door is made.
import { useState } from "preact/hooks";
import { Modal } from "../../../pokerpg/parts/Modal";
import { type Cell, TERRAINS } from "../../../saga/catalogue";
import { text } from "../../text";
import { LookFields, POKEMON } from "../forms/CharacterForm";
import { Pick, Press, Switch, Text, Whole } from "../forms/inputs";
import { rowsOf } from "../forms/lists";
import { go, linkTo } from "../story/address";
import { useStory } from "../story/Story";
import type { Form } from "../story/sheets";
import { mapText, rowNames, worldText } from "../text";
import { connect, newMap, place, spotAt } from "./building";
import { isSide } from "./MapSettings";
import { LONGEST_SIDE } from "./painting";
import { SpotPicker } from "./SpotPicker";
import { equip } from "./tools";

export function NewMap({ chapter, onClose }: { chapter: string; onClose: () => void }) {
  const story = useStory();
  const [asked, ask] = useState({ name: "", chapter, width: 20, height: 15, ground: "." });
  const field = <Name extends keyof typeof asked>(name: Name, label: string) => ({
    label,
    value: asked[name],
    onChange: (value: (typeof asked)[Name]) => ask({ ...asked, [name]: value }),
  });
  const fits = isSide(asked.width) && isSide(asked.height);
  const create = () => {
    const [id, rows] = [
      story.freshId(asked.name),
      Array<string>(asked.height).fill(asked.ground.repeat(asked.width)),
    ];
    story.put("maps", id, newMap(asked.name.trim(), asked.chapter, rows));
    equip({ tool: "brush" });
    go(linkTo("maps", id));
    onClose();
  };
  return (
    <Modal title={worldText.add("maps")} onClose={onClose}>
      <Text {...field("name", text.name)} />
      <div class="fields">
        <Pick {...field("chapter", rowNames.chapters)} options={rowsOf(story, "chapters")} />
        <Pick
          {...field("ground", mapText.ground)}
          options={TERRAINS.map(({ char, name }) => ({ value: char, label: name }))}
        />
        <Whole {...field("width", mapText.width)} />
        <Whole {...field("height", mapText.height)} />
      </div>
      {!fits && <p class="notice bad">{mapText.sides(LONGEST_SIDE)}</p>}
      <Press
        label={text.create}
        look="primary"
        disabled={!fits || !asked.name.trim()}
        onClick={create}
      />
    </Modal>
  );
}

interface PlacingProps {
  map: string;
  form: Form;
  /** With the new object's id, if one was made. */
  onDone: (id?: string) => void;
}

export function NewCharacter({ map, form, onDone }: PlacingProps) {
  const story = useStory();
  const [who, setWho] = useState("");
  const [name, setName] = useState("");
  const [looks, setLooks] = useState(POKEMON);
  const create = () => {
    const character = who || story.freshId(name);
    if (!who)
      story.put("characters", character, { name: name.trim(), title: "", faction: "", ...looks });
    return place(story, map, { ...form, character });
  };
  return (
    <Modal title={rowNames.characters} onClose={() => onDone()}>
      <Pick
        label={mapText.who}
        options={rowsOf(story, "characters")}
        blank={mapText.someoneNew}
        value={who}
        onChange={setWho}
      />
      {!who && <Text label={text.name} value={name} onChange={setName} />}
      {!who && <LookFields value={looks} onChange={setLooks} />}
      <Press
        label={mapText.place}
        look="primary"
        disabled={!who && !name.trim()}
        onClick={() => onDone(story.together(create))}
      />
    </Modal>
  );
}

export function NewDoor({ map, form, onDone }: PlacingProps) {
  const story = useStory();
  const [hasWayBack, setWayBack] = useState(true);
  const lead = (there: string, cell: Cell) =>
    onDone(
      hasWayBack
        ? connect(story, map, form, there, cell)
        : place(story, map, { ...form, to: spotAt(story, there, cell) }),
    );
  return (
    <SpotPicker title={mapText.destination} from={map} onPick={lead} onClose={() => onDone()}>
      <Switch label={mapText.wayBack} value={hasWayBack} onChange={setWayBack} />
      <Press label={mapText.locked} onClick={() => onDone(place(story, map, form))} />
    </SpotPicker>
  );
}
