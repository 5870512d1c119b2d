// Changes to the world that touch several rows, each made as one step.
import { type Cell, PROPS } from "../../../saga/catalogue";
import { respot } from "../story/references";
import type { Story } from "../story/Story";
import {
  effectOf,
  type Form,
  formOf,
  type Kind,
  type Line,
  lineOf,
  type MapSheet,
  type Thing,
  WILD,
} from "../story/sheets";
import { seedText } from "../text";
import {
  boundsOf,
  charAt,
  isSame,
  type Planted,
  partsOf,
  resized,
  shifted,
  sizeOf,
} from "./painting";

const ROOM = ["XXXXXXXXX", "XXXXXXXXX", ...Array<string>(4).fill("X_______X"), "XXXX_XXXX"];
const ROOM_DOOR = { x: 4, y: 6 };

export const thingsOn = (story: Story, map: string): Thing[] =>
  Object.entries(story.all("objects")).filter(([, sheet]) => sheet.map === map);

export const thingAt = (things: Thing[], cell: Cell) =>
  things.findLast(([, { forms }]) => forms.some(({ cells }) => cells.some((c) => isSame(c, cell))));

/** The doors that stand in a house's doorways, as they are once it has moved. */
export function doorsMovedWith(things: Thing[], map: MapSheet, house: Planted, by: Cell): Thing[] {
  const doorways = partsOf(house, "D");
  const goesAlong = ({ kind, cells }: Form) =>
    kind === "door" &&
    cells.some((cell) => doorways.some((each) => isSame(each, cell))) &&
    cells.every((cell) => charAt(map, shifted(cell, by)));
  const moved = (form: Form): Form =>
    goesAlong(form) ? { ...form, cells: form.cells.map((cell) => shifted(cell, by)) } : form;
  return things
    .filter(([, { forms }]) => forms.some(goesAlong))
    .map(([id, sheet]) => [id, { ...sheet, forms: sheet.forms.map(moved) }]);
}

export function newMap(name: string, chapter: string, rows: string[]): MapSheet {
  const words = { text: "", world: "", inside: "", biome: "", mood: "" };
  return { name, chapter, rows, props: [], marks: {}, wilds: [], ...words };
}

/** Never one that was used before: a save remembers which chests it opened by their ids. */
function objectId(story: Story, map: string, name: string): string {
  return `${map}.${story.freshId(name).slice(0, 24)}-${Math.random().toString(36).slice(2, 6)}`;
}

function seedOf({ kind, to }: Form): Line | undefined {
  const told = (text: string) => lineOf("say", { text });
  const locked = to ? undefined : told(seedText.locked);
  const seeds: Partial<Record<Kind, Line>> = {
    chest: lineOf("effect", { effect: effectOf("give", "potion") }),
    enemy: lineOf("fight", { foes: [WILD] }),
    sign: told(seedText.sign),
    trigger: told(seedText.narration),
    door: locked,
    exit: locked,
  };
  return seeds[kind];
}

/** With the conversation that its kind needs. Returns its id. */
export function place(story: Story, map: string, form: Form, id?: string): string {
  const { character, kind } = form;
  const key = id ?? objectId(story, map, story.workspace.value.kinds[kind] ?? kind);
  const seed = seedOf(form);
  story.together(() => {
    if (seed) story.put("conversations", key, { lines: [seed], note: "" });
    if (character && !story.get("conversations", character)) {
      const lines = [lineOf("say", { speaker: character, text: seedText.greeting })];
      story.put("conversations", character, { lines, note: "" });
    }
    story.put("objects", key, { map, when: [], forms: [{ ...form, talk: seed ? key : "" }] });
  });
  return key;
}

export function spotAt(story: Story, map: string, cell: Cell): string {
  const [id, sheet] = thingAt(thingsOn(story, map), cell) ?? [];
  return id && sheet?.forms.at(-1)?.to ? id : `${map}.${cell.x},${cell.y}`;
}

/** A door, and unless there is one already, the door that leads back to it. */
export function connect(story: Story, map: string, form: Form, there: string, cell: Cell): string {
  const spot = spotAt(story, there, cell);
  const other = story.get("maps", there);
  if (!other || story.get("objects", spot)) return place(story, map, { ...form, to: spot });
  const name = story.workspace.value.kinds[form.kind] ?? form.kind;
  const [id, back] = [objectId(story, map, name), objectId(story, there, name)];
  const { x, y } = boundsOf(form.cells);
  const cells = form.cells
    .map((each) => shifted(each, { x: cell.x - x, y: cell.y - y }))
    .filter((each) => charAt(other, each));
  story.together(() => {
    place(story, there, formOf(form.kind, cells, { to: id }), back);
    place(story, map, { ...form, to: back }, id);
  });
  return id;
}

export function furnish(story: Story, map: string, house: string, door: Cell): void {
  const name = seedText.interior(PROPS.get(house)?.name ?? house);
  const id = story.freshId(name);
  const room = newMap(name, story.get("maps", map)?.chapter ?? "", ROOM);
  story.put("maps", id, { ...room, inside: map, mood: "indoors" });
  connect(story, map, formOf("door", [door]), id, ROOM_DOOR);
}

/** Objects, and every spot that leads here, keep their place on the ground. */
export function resize(story: Story, id: string, width: number, height: number, by: Cell): void {
  const map = story.get("maps", id);
  if (!map) return;
  story.together(() => {
    story.put("maps", id, resized(map, width, height, by));
    for (const [key, sheet] of thingsOn(story, id)) {
      const forms = sheet.forms.map((f) => ({ ...f, cells: f.cells.map((c) => shifted(c, by)) }));
      story.change("objects", key, { forms });
    }
    respot(story, id, (spot) =>
      spot.replace(/(\d+),(\d+)/g, (_, x, y) => `${Number(x) + by.x},${Number(y) + by.y}`),
    );
  });
}

/** `anchor` counts a 3 by 3 grid from its top left. */
export function shiftFor(map: MapSheet, width: number, height: number, anchor: number): Cell {
  const old = sizeOf(map);
  return {
    x: Math.trunc(((width - old.width) * (anchor % 3)) / 2),
    y: Math.trunc(((height - old.height) * Math.floor(anchor / 3)) / 2),
  };
}
