// The picture of any prop of the catalogue.
import { footprint, PROPS, TILE } from "../../catalogue";
import { hash } from "../materials";
import { Picture, remembering } from "../picture";
import type { PropArt, PropArts } from "./drawing";
import { FURNITURE } from "./furniture";
import { HOUSES } from "./houses";
import { LANDMARKS } from "./landmarks";
import { NATURE } from "./nature";
import { RUINS } from "./ruins";
import { TOWN } from "./town";
import { UNDERFOOT } from "./underfoot";
import { WORKS } from "./works";

const VARIANTS = 4;
const ARTS: PropArts = {
  ...NATURE,
  ...UNDERFOOT,
  ...HOUSES,
  ...LANDMARKS,
  ...RUINS,
  ...TOWN,
  ...WORKS,
  ...FURNITURE,
};

export function artOf(id: string): PropArt | undefined {
  const art = ARTS[id];
  return typeof art === "function" ? { draw: art } : art;
}

const drawn = remembering((id: string, frame: number, variant: number) => {
  const prop = PROPS.get(id);
  const { width, height } = prop ? footprint(prop) : { width: 1, height: 1 };
  const picture = new Picture(width * TILE, height * TILE, TILE / 2);
  artOf(id)?.draw(picture, { frame, variant });
  picture.outline(prop?.group === "ground" ? 0.5 : undefined);
  return picture;
});

/** The cell where it stands picks the variant. An unknown prop is blank. */
export function propPicture(id: string, x = 0, y = 0, frame = 0): Picture {
  const art = artOf(id);
  return drawn(id, art?.moves ? frame : 0, art?.varies ? Math.floor(hash(x, y) * VARIANTS) : 0);
}
