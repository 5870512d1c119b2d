// What is to be drawn of a map, apart from any way of drawing it.
import type { Colour } from "../art/palette";
import { artOf } from "../art/props";
import type { Marker } from "../art/signs";
import type { Grid, Tileset } from "../art/terrain/ground";
import { type Cell, type Facing, footprint, type Look, PROPS, TILE } from "../catalogue";

/** By its top left cell. */
export interface Placed extends Cell {
  prop: string;
}

export interface Scene {
  grid: Grid;
  props: readonly Placed[];
  mood: string;
  tileset?: Tileset;
}

/** A person or a Pokémon. Between two cells, its position is a fraction. */
export interface Actor extends Cell {
  facing: Facing;
  person?: Look | null;
  /** The address of a Pokémon's sprite. */
  sprite?: string;
  /** The most pixels that its sprite may take, either way. */
  size?: number;
  marker?: Marker | null;
  /** How many pixels above the ground. */
  lift?: number;
}

export interface Light extends Cell {
  colour: Colour;
  radius: number;
}

/** A placed prop with its box in pixels, and its place in the order of drawing. */
export interface Standing extends Placed {
  width: number;
  height: number;
  /** The row of its foot. What is flat comes before every row. */
  depth: number;
}

export function standing(props: readonly Placed[]): Standing[] {
  return props
    .flatMap((placed) => {
      const prop = PROPS.get(placed.prop);
      if (!prop) return [];
      const { width, height } = footprint(prop);
      const hangs = prop.cells.every((row) => !/[^^]/.test(row));
      const foot = prop.group === "ground" ? -1 : placed.y + height - 1 + (hangs ? 2 : 0);
      return [{ ...placed, width: width * TILE, height: height * TILE, depth: foot }];
    })
    .sort((a, b) => a.depth - b.depth);
}

/** In pixels. */
export function lightsOf(props: readonly Standing[], grid: Grid): Light[] {
  const lights = props.flatMap(({ prop, x, y, width, height }) => {
    const light = artOf(prop)?.light;
    return light ? [{ ...light, x: x * TILE + width / 2, y: y * TILE + height - 24 }] : [];
  });
  grid.forEach((row, y) => {
    row.forEach((terrain, x) => {
      const colour = GLOWING[terrain];
      if (colour && (x + y * 2) % 4 === 0)
        lights.push({ colour, radius: 72, x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });
    });
  });
  return lights;
}

const GLOWING: Record<string, Colour> = { lava: 0xff9048, spring_water: 0x78e8e0 };

/** In pixels. */
export interface Box extends Cell {
  width: number;
  height: number;
}
