import { expect, test } from "vitest";
import { LOOKS, MOODS, PROPS, TERRAINS, TILE } from "../catalogue";
import { MOOD_LOOKS } from "./moods";
import { personPicture } from "./people";
import { Picture } from "./picture";
import { propPicture } from "./props";
import { Ground } from "./terrain/ground";
import { COVERED, STYLES } from "./terrain/styles";

const fingerprint = ({ bytes }: Picture) => bytes.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
const filled = (terrain: string) => new Ground([[terrain]]);

test("every terrain and mood of the catalogue has its art", () => {
  expect(TERRAINS.filter(({ id }) => !STYLES[id] && !COVERED[id])).toEqual([]);
  expect(Object.keys(MOOD_LOOKS)).toEqual(MOODS.map(({ id }) => id));
});

test.each([...PROPS.values()])(
  "$id is drawn, and shows on each cell that it blocks",
  ({ id, cells }) => {
    const picture = propPicture(id);
    const solid = new Set<string>();
    picture.each((x, y) => picture.alphaAt(x, y) === 1 && solid.add(`${x >> 5},${y >> 5}`));
    const blocked = cells.flatMap((row, y) =>
      [...row].flatMap((cell, x) => (cell === "#" ? `${x},${y}` : [])),
    );
    expect(blocked.filter((cell) => !solid.has(cell))).toEqual([]);
    expect(picture.bytes.some(Boolean)).toBe(true);
  },
);

test.each(Object.entries(LOOKS))("each option of %s changes a person", (part, options) => {
  const looks = options.map(({ id }) => fingerprint(personPicture({ [part]: id }, "down")));
  expect(new Set(looks).size).toBe(options.length);
});

test("water and lava move, and grass does not", () => {
  const frames = (terrain: string) =>
    new Set([0, 1].map((frame) => fingerprint(filled(terrain).patch(0, 0, frame)))).size;
  expect(["water", "lava", "grass"].map(frames)).toEqual([2, 2, 1]);
});

test("an uploaded tile replaces its terrain alone", () => {
  const tile = new Picture(TILE, TILE);
  tile.rect(0, 0, TILE, TILE, 0xff00ff);
  const patch = new Ground([["grass", "water"]], new Map([["grass", tile]])).patch(0, 0);
  expect(patch.colourAt(31, 5)).toBe(0xff00ff);
  expect(patch.colourAt(32, 5)).not.toBe(0xff00ff);
});
