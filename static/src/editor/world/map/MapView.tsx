// A map with its tools, and beside it the palette or the open object.
import { useEffect, useState } from "preact/hooks";
import { Modal } from "../../../pokerpg/parts/Modal";
import { Pick, Press, Switch } from "../forms/inputs";
import { rowsOf } from "../forms/lists";
import { ProblemNotes } from "../forms/row";
import { address, go, linkTo } from "../story/address";
import { nameOf } from "../story/phrases";
import { type Story, useStory } from "../story/Story";
import type { Form } from "../story/sheets";
import { mapText, worldText } from "../text";
import { RowItem } from "../views/RowList";
import { Board } from "./Board";
import { place, thingsOn } from "./building";
import { NewCharacter, NewDoor, NewMap } from "./dialogs";
import { MapSettings } from "./MapSettings";
import { ObjectForm } from "./ObjectForm";
import { Palette } from "./Palette";
import { equip, handOf, kit, type Tool } from "./tools";
import "./map.css";

const KEYS: Record<Tool, string> = {
  select: "v",
  brush: "b",
  rectangle: "r",
  bucket: "f",
  stamp: "c",
  eraser: "e",
  object: "o",
  test: "t",
};
const TOOLS = Object.keys(KEYS) as Tool[];
const LAYERS = ["grid", "blocked", "mood"] as const;
let lastMap = "";

/** The map that the address names, or else the one that was open before. */
export function openMap(story: Story): string {
  const { view, id } = address.value;
  const first = Object.values(story.all("chapters")).find(({ number }) => number === 1)?.start;
  const named = view === "maps" || view === "objects" ? id : "";
  const wishes = [named, lastMap, first ?? "", ...Object.keys(story.all("maps"))];
  lastMap =
    wishes.map((each) => each.split(".")[0] ?? "").find((each) => story.get("maps", each)) ?? "";
  return lastMap;
}

export function MapView() {
  const story = useStory();
  const { view, id: named, detail } = address.value;
  const [asking, ask] = useState<Form | "new" | "settings" | null>(null);
  const { tool, layers } = kit.value;
  const id = openMap(story);
  const map = story.get("maps", id);
  const thing = view === "objects" ? story.get("objects", named) : null;
  const [x, y] = /^\d+,\d+$/.test(detail) ? detail.split(",").map(Number) : [];
  const marked = x !== undefined && y !== undefined ? { x, y } : thing?.forms.at(-1)?.cells[0];
  const take = (to: Tool) => {
    equip({ tool: to });
    if (to !== "select") go(linkTo("maps", id), true);
  };
  const placed = (key?: string) => {
    ask(null);
    if (key) go(linkTo("objects", key));
  };
  const onObject = (form: Form) =>
    ["character", "door", "exit"].includes(form.kind) ? ask(form) : placed(place(story, id, form));

  useEffect(() => {
    if (thing) equip({ tool: "select" });
    if (view === "maps" && named !== id && !named) go(linkTo("maps", id), true);
  }, [view, named]);
  useEffect(() => {
    const choose = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
      const isBusy =
        target instanceof Element && target.closest("input, select, textarea, dialog, .rehearsal");
      const chosen = TOOLS.find((each) => KEYS[each] === key);
      if (chosen && !(isBusy || ctrlKey || metaKey || altKey)) take(chosen);
    };
    addEventListener("keydown", choose);
    return () => removeEventListener("keydown", choose);
  }, [id]);

  return (
    <div class="map-view">
      <div class="map-bar">
        <Pick
          label={mapText.map}
          options={rowsOf(story, "maps")}
          value={id}
          onChange={(to) => go(linkTo("maps", to))}
        />
        {map && <Press label={mapText.settings} onClick={() => ask("settings")} />}
        <Press
          label={worldText.add("maps")}
          disabled={!story.may("add", "maps")}
          onClick={() => ask("new")}
        />
        {LAYERS.map((layer) => (
          <Switch
            key={layer}
            label={mapText.layers[layer]}
            value={layers[layer]}
            onChange={(isOn) => equip({ layers: { ...layers, [layer]: isOn } })}
          />
        ))}
      </div>
      {map ? (
        <Board
          key={id}
          id={id}
          map={map}
          hand={handOf(story, id, map, onObject)}
          layers={layers}
          selected={thing ? named : ""}
          marked={marked}
        />
      ) : (
        <p class="notice">{mapText.none}</p>
      )}
      <div class="map-tools" role="toolbar" aria-label={mapText.tools}>
        {TOOLS.map((each) => (
          <button
            key={each}
            type="button"
            class="button"
            title={KEYS[each].toUpperCase()}
            aria-keyshortcuts={KEYS[each]}
            aria-pressed={each === tool}
            onClick={() => take(each)}
          >
            {mapText.names[each]}
          </button>
        ))}
      </div>
      <aside class="map-panel stack" key={thing ? named : tool}>
        {thing ? (
          <ObjectForm id={named} sheet={thing} />
        ) : (
          <>
            <ProblemNotes problems={story.problemsOf("maps", id)} />
            <p class="help">{mapText.hints[tool]}</p>
            <Palette />
            {tool === "select" && (
              <ul class="rows" aria-label={mapText.objects}>
                {thingsOn(story, id).map(([key]) => (
                  <RowItem
                    key={key}
                    table="objects"
                    id={key}
                    name={nameOf(story, "objects", key)}
                  />
                ))}
              </ul>
            )}
          </>
        )}
      </aside>
      {asking === "new" && <NewMap chapter={map?.chapter ?? ""} onClose={() => ask(null)} />}
      {asking === "settings" && map && (
        <Modal title={mapText.settings} onClose={() => ask(null)}>
          <MapSettings id={id} sheet={map} />
        </Modal>
      )}
      {asking &&
        typeof asking === "object" &&
        (asking.kind === "character" ? (
          <NewCharacter map={id} form={asking} onDone={placed} />
        ) : (
          <NewDoor map={id} form={asking} onDone={placed} />
        ))}
    </div>
  );
}
