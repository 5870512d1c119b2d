// How each terrain of the catalogue looks, and how it meets its neighbours.
import {
  boulders,
  bricks,
  cobbles,
  falling,
  hash,
  molten,
  noise,
  planks,
  plaster,
  soil,
  turned,
  waves,
} from "../materials";
import * as C from "../palette";
import type { Material } from "../picture";
import * as covers from "./covers";

export interface Style {
  /** `phase` runs from 0 to 1 for what flows. */
  surface(phase: number): Material;
  /** The colours of its rim. */
  ramp: C.Ramp;
  /** Where two grounds meet, the higher gets a rim and shades the lower. */
  level: number;
  /** It fills its tile, where a natural terrain has a wandering border. */
  square?: boolean;
  liquid?: boolean;
  /** It is a wall, and this is its south face. */
  face?: Material;
}

/** A cover stands on another terrain: the one named, or whichever is around it. */
export interface Covered {
  cover: covers.Cover;
  on: string;
  adapts?: "land" | "liquid";
}

const ground = (ramp: C.Ramp, level: number, material: Material): Style => ({
  ramp,
  level,
  surface: () => material,
});
const floor = (ramp: C.Ramp, material: Material): Style => ({
  ...ground(ramp, 4, material),
  square: true,
});
const liquid = (ramp: C.Ramp, flow = waves): Style => ({
  ramp,
  level: 0,
  liquid: true,
  surface: (phase) => flow(ramp, phase),
});
const rock = (ramp: C.Ramp, top: Material): Style => ({
  ...ground(ramp, 9, top),
  face: cobbles([ramp[0], ramp[0], ramp[1], ramp[2], ramp[3]], 16, 32),
});
const wall = (ramp: C.Ramp, top: Material, face: Material): Style => ({
  ...ground(ramp, 9, top),
  square: true,
  face,
});
const dimmed = (ramp: C.Ramp): C.Ramp => [
  C.INK,
  C.INK,
  ramp[0],
  C.mix(ramp[0], ramp[1], 0.3),
  ramp[1],
];
const faint = (ramp: C.Ramp): C.Ramp => [
  ramp[1],
  C.mix(ramp[1], ramp[2], 0.4),
  ramp[2],
  C.mix(ramp[2], ramp[3], 0.6),
  ramp[3],
];

const dirt = soil(C.EARTH, "grit", 0.3);
const turf = soil(C.GRASS, "blades");
const meadow: Material = (x, y) => {
  const petal = Math.abs((x & 7) - 3) + Math.abs((y & 7) - 3);
  if (petal > 1 || hash(x >> 3, y >> 3, 12) > (noise(x & ~7, y & ~7, 32) - 0.62) * 0.7)
    return turf(x, y);
  return petal ? C.mix(C.GRASS[4], C.PLASTER[4], 0.5) : C.GOLD[3];
};
const ruinSlabs = bricks(faint(C.RUIN), 32, 16);
const mossy =
  (material: Material): Material =>
  (x, y) => {
    const growth = noise(x, y, 32, 16, 3) * 0.7 + noise(x, y, 4, 2) * 0.3;
    return growth > 0.7 ? C.tone(C.MOSS, growth > 0.75 ? 4 : 3) : material(x, y);
  };
const chequered = (first: C.Ramp, second: C.Ramp): Material => {
  const [even, odd] = [bricks(faint(first), 16, 16, 0), bricks(faint(second), 16, 16, 0)];
  return (x, y) => ((x ^ y) & 16 ? odd : even)(x, y);
};
const timbered: Material = (x, y) =>
  (x & 63) < 5 ? C.tone(C.WOOD, 3 - (x & 63) / 2) : plaster(C.SAND)(x, y);
const pilastered: Material = (x, y) => {
  if ((x & 63) < 12) return C.tone(C.PLASTER, x % 4 === 3 ? 2 : 4);
  return (x + y) % 8 === 0 && (x - y) % 8 === 0 ? C.GOLD[2] : C.BLUE[1];
};
const plates: Material = (x, y) =>
  (x & 31) % 24 === 4 && (y & 31) % 24 === 3 ? C.IRON[4] : bricks(faint(C.IRON), 32, 32, 0)(x, y);
const glaze: Material = (x, y) => {
  const gleam = noise(x + y, y, 4, 32);
  return C.tone(C.ICE, gleam > 0.88 ? 4 : 2 + noise(x, y, 32));
};
const woven: Material = (x, y) => {
  const distance = Math.abs((x & 15) - 8) + Math.abs((y & 15) - 8);
  return distance === 0 ? C.GOLD[2] : C.tone(C.RED, distance === 5 ? 2 : 1);
};

export const STYLES: Record<string, Style> = {
  grass: ground(C.GRASS, 6, meadow),
  forest_floor: ground(C.MOSS, 7, soil(C.MOSS, "blades", 0.6)),
  dirt: ground(C.EARTH, 2, dirt),
  old_road: ground(C.EARTH, 2, cobbles(C.SANDSTONE, 16, 8, dirt, 0.35)),
  paving: floor(C.SANDSTONE, cobbles(faint(C.SANDSTONE), 8, 8)),
  sand: ground(C.SAND, 1, soil(C.SAND, "ripples")),
  mud: ground(C.WOOD, 1, soil(faint(C.CRAG), "ripples", 0.7)),
  furrows: ground(C.WOOD, 2, (x, y) =>
    C.tone(C.WOOD, 2.6 - Math.abs((y & 15) - 7) / 5 + hash(x >> 1, y) * 0.6),
  ),
  dry_grass: ground(C.STRAW, 5, soil(C.STRAW, "blades")),
  cracked_earth: ground(
    C.EARTH,
    1,
    cobbles(faint(C.EARTH), 16, 16, () => C.EARTH[1]),
  ),
  gravel: ground(C.SANDSTONE, 3, soil(faint(C.SANDSTONE), "grit", 0.7)),
  cliff: rock(C.CRAG, boulders(C.CRAG)),
  stairs: floor(C.SANDSTONE, (x, y) =>
    C.tone(C.SANDSTONE, ([4, 3, 3, 3, 2, 1, 1, 0][y & 7] ?? 0) - (hash(x >> 1, y) < 0.06 ? 1 : 0)),
  ),
  water: liquid(C.WATER),
  deep_water: liquid(C.DEEP),
  shallows: liquid(C.SHOAL),
  spring_water: liquid(C.GLOW),
  waterfall: { ...liquid(C.SHOAL, falling), square: true },
  lava: liquid(C.FIRE, molten),
  ruin_floor: ground(C.RUIN, 3, mossy(ruinSlabs)),
  ruin_wall: wall(C.SANDSTONE, mossy(cobbles(C.PLASTER, 16, 8)), mossy(bricks(C.SANDSTONE))),
  stone_wall: wall(C.STONE, bricks(C.STONE, 16, 16, 0), bricks(C.STONE)),
  brick_wall: wall(C.BASALT, plaster(C.BASALT), mossy(bricks(C.CLAY, 16, 8))),
  house_wall: wall(C.WOOD, turned(planks(dimmed(C.WOOD))), timbered),
  palace_wall: wall(C.GOLD, plaster(dimmed(C.BLUE)), pilastered),
  cave_floor: ground(C.CAVE, 2, soil(C.CAVE, "grit", 0.5)),
  cave_wall: rock(C.CAVE, cobbles(dimmed(C.CAVE), 32, 16)),
  wood_floor: floor(C.WOOD, planks(C.WOOD)),
  tile_floor: floor(C.CLAY, chequered(C.CLAY, C.EARTH)),
  marble: floor(C.PLASTER, chequered(C.PLASTER, C.SNOW)),
  carpet: { ...floor(C.GOLD, woven), level: 8 },
  metal_floor: floor(C.IRON, plates),
  snow: ground(C.SNOW, 8, soil(C.SNOW, "ripples", 0.25)),
  ice: ground(C.ICE, 1, glaze),
  ice_wall: { ...rock(C.ICE, soil(C.SNOW, "sparks", 0.2)), face: cobbles(C.ICE, 8, 32) },
  ash: ground(C.BASALT, 3, soil(C.BASALT, "grit", 0.5)),
  basalt_wall: rock(
    C.BASALT,
    cobbles(dimmed(C.BASALT), 16, 16, (x, y) => (noise(x, y, 32) > 0.68 ? C.FIRE[1] : C.INK)),
  ),
  glow_moss: ground(C.GLOW_MOSS, 6, soil(C.GLOW_MOSS, "sparks", 0.2)),
  void: { ...floor(dimmed(C.CAVE), () => C.INK), level: 0 },
};

export const COVERED: Record<string, Covered> = {
  tall_grass: { cover: covers.tallGrass(C.LEAF), on: "grass", adapts: "land" },
  dry_tall_grass: { cover: covers.tallGrass(C.STRAW, 17), on: "dry_grass" },
  cave_moss: { cover: covers.tallGrass(C.TEAL, 12), on: "cave_floor" },
  snow_grass: {
    cover: covers.tallGrass([C.PINE[0], C.PINE[2], C.PINE[3], C.SNOW[1], C.SNOW[4]]),
    on: "snow",
  },
  ash_grass: {
    cover: covers.tallGrass([C.INK, C.BASALT[1], C.CLAY[0], C.CLAY[1], C.FIRE[3]]),
    on: "ash",
  },
  glow_grass: { cover: covers.tallGrass(C.GLOW), on: "glow_moss" },
  reeds: { cover: covers.reeds, on: "shallows" },
  flowers: { cover: covers.flowers, on: "grass", adapts: "land" },
  field: { cover: covers.crops, on: "furrows" },
  thicket: { cover: covers.thicket, on: "forest_floor" },
  hedge: { cover: covers.hedge, on: "grass", adapts: "land" },
  fence: { cover: covers.fence, on: "grass", adapts: "land" },
  iron_fence: { cover: covers.ironFence, on: "grass", adapts: "land" },
  palisade: { cover: covers.palisade, on: "dirt", adapts: "land" },
  pipes: { cover: covers.pipes, on: "metal_floor", adapts: "land" },
  bridge: { cover: covers.deck(false), on: "water", adapts: "liquid" },
  pier: { cover: covers.deck(true), on: "water", adapts: "liquid" },
};
