// Homes and halls: a wall, a roof, a door and windows, in many materials.
import { bricks, planks, plaster, roofTiles, thatch, turned } from "../materials";
import * as C from "../palette";
import type { Ink, Picture } from "../picture";
import { arched, ball, block, blossom, panel, post, shade } from "../shapes";
import { FIRELIGHT, type PropArt, type PropArts } from "./drawing";

interface House {
  wall: Ink;
  roof: C.Ramp;
  roofing?: (ramp: C.Ramp) => Ink;
  /** Of the door, the shutters and the corners. */
  trim: C.Ramp;
  /** The door's column. */
  door: number;
  floors?: number;
  chimney?: boolean;
  extra?: (p: Picture) => void;
}

const FLOOR = 44;

export function door(p: Picture, cx: number, base: number, ramp: C.Ramp): void {
  arched(p, cx - 13, base - 36, 26, 36, C.SANDSTONE[4]);
  arched(p, cx - 11, base - 34, 22, 34, ramp[0]);
  arched(
    p,
    cx - 10,
    base - 32,
    20,
    32,
    turned(planks([ramp[0], ramp[0], ramp[1], ramp[2], ramp[3]], 5)),
  );
  p.rect(cx + 5, base - 15, 2, 3, C.GOLD[3]);
  block(p, cx - 14, base - 2, 28, 4, 2, C.SANDSTONE);
}

export function casement(p: Picture, cx: number, y: number, trim: C.Ramp): void {
  panel(p, cx - 12, y, 24, 17, trim);
  p.rect(cx - 7, y, 14, 17, trim[0]);
  p.rect(cx - 6, y + 1, 12, 14, (x, v) => C.tone(C.ICE, (x + v) % 11 < 2 ? 4 : 0.6 + (v - y) / 9));
  p.rect(cx, y + 1, 1, 14, C.PLASTER[3]);
  p.rect(cx - 6, y + 7, 12, 1, C.PLASTER[3]);
  block(p, cx - 9, y + 16, 18, 3, 2, C.SANDSTONE);
}

export function roof(
  p: Picture,
  left: number,
  right: number,
  top: number,
  eave: number,
  ramp: C.Ramp,
  ink: Ink,
): void {
  const hip = Math.min(22, (right - left) / 4);
  const knee = top + (eave - top) * 0.3;
  p.polygon(
    [left, eave, left, knee, left + hip, top, right - hip, top, right, knee, right, eave],
    ink,
  );
  p.polygon([left, eave, left, knee, left + hip, top, left + hip, top + 8], ramp[4], 0.3);
  p.polygon([right, eave, right, knee, right - hip, top, right - hip, top + 8], C.INK, 0.32);
  p.line(left + hip, top + 8, left + 1, eave - 2, ramp[4], 2);
  p.line(right - hip, top + 8, right - 1, eave - 2, ramp[1], 2);
  shade(p, left + hip, top, right - left - 2 * hip, 6, 0.22);
  block(p, left + hip - 1, top + 5, right - left - 2 * hip + 2, 5, 3, ramp);
  p.rect(left, eave - 1, right - left, 2, ramp[0]);
}

function house({ wall, trim, floors = 1, roofing = roofTiles, ...plan }: House): PropArt {
  const draw = (p: Picture) => {
    const [right, base] = [p.width - 3, p.height - 1];
    const eave = base - FLOOR * floors - 6;
    const doorX = plan.door * 32 + 16;
    p.rect(7, eave, p.width - 1, base - eave + 4, C.INK, 0.24);
    p.rect(3, eave, right - 3, base - eave, wall);
    p.rect(3, base - 8, right - 3, 8, bricks(C.STONE, 10, 4));
    for (const x of [3, right - 5]) post(p, x, eave, 5, base - eave - 8, trim);
    for (let floor = 0; floor < floors; floor++) {
      const y = base - FLOOR * floor - 35;
      if (floor) block(p, 2, y + 30, right - 1, 4, 2, trim);
      if (floor) casement(p, doorX, y, trim);
      for (const [from, to] of [
        [6, doorX - 14],
        [doorX + 14, right - 3],
      ] as const) {
        const count = Math.max(1, Math.floor((to - from) / 44));
        for (let index = 0; index < count; index++)
          casement(p, Math.round(from + ((to - from) * (index + 0.5)) / count), y, trim);
      }
    }
    door(p, doorX, base, trim);
    shade(p, 3, eave, right - 3, 6, 0.3);
    roof(p, -2, p.width + 2, 6, eave, plan.roof, roofing(plan.roof));
    if (plan.chimney) {
      block(p, p.width - 44, -2, 14, 28, 6, C.STONE, bricks(C.STONE, 7, 4));
      p.rect(p.width - 41, -1, 8, 3, C.INK);
    }
    plan.extra?.(p);
  };
  return { draw, light: { ...FIRELIGHT, radius: 72 } };
}

function hangingSign(p: Picture, x: number, emblem: C.Ramp): void {
  const y = p.height - 62;
  panel(p, x - 15, y, 30, 17, C.WOOD, C.SAND[3]);
  ball(p, x, y + 8, 5, 5, emblem);
}

function portico(p: Picture, half: number): void {
  const [cx, base] = [p.width / 2, p.height - 1];
  for (const x of [-half + 4, -28, 20, half - 12]) {
    post(p, cx + x, base - 86, 9, 84, C.PLASTER);
    for (const y of [base - 88, base - 5]) block(p, cx + x - 2, y, 13, 6, 2, C.PLASTER);
  }
  p.polygon([cx - half - 6, base - 90, cx, base - 126, cx + half + 6, base - 90], C.PLASTER[4]);
  p.polygon([cx - half + 10, base - 95, cx, base - 120, cx + half - 10, base - 95], C.PLASTER[1]);
  block(p, cx - half - 4, base - 92, half * 2 + 8, 7, 2, C.PLASTER);
  ball(p, cx, base - 105, 7, 7, C.GOLD);
}

function windowBox(p: Picture, cx: number): void {
  const y = p.height - 18;
  p.oval(cx, y, 11, 4, C.LEAF[2]);
  for (const x of [-7, 0, 7]) blossom(p, cx + x, y - 1, x ? C.RED : C.PINK);
  panel(p, cx - 10, y + 2, 20, 5, C.WOOD);
}

const whitewash = plaster(C.PLASTER);
const shingles = (ramp: C.Ramp) => bricks(ramp, 8, 6);
const boards = (ramp: C.Ramp) => turned(planks(ramp));

export const HOUSES: PropArts = {
  cottage: house({
    wall: plaster(C.SAND),
    roof: C.STRAW,
    roofing: thatch,
    trim: C.WOOD,
    door: 1,
    chimney: true,
    extra: (p) => windowBox(p, 92),
  }),
  house: house({
    wall: whitewash,
    roof: C.CLAY,
    trim: C.BLUE,
    door: 1,
    extra: (p) => windowBox(p, 92),
  }),
  blue_house: house({ wall: plaster(C.ICE), roof: C.CLAY, trim: C.GOLD, door: 2, chimney: true }),
  townhouse: house({ wall: plaster(C.STRAW), roof: C.CLAY, trim: C.TEAL, door: 2, floors: 2 }),
  shack: house({
    wall: boards(C.DRIFTWOOD),
    roof: C.DRIFTWOOD,
    roofing: shingles,
    trim: C.WOOD,
    door: 1,
    extra: (p) => panel(p, 52, 22, 18, 13, C.CLAY),
  }),
  shop: house({
    wall: whitewash,
    roof: C.TEAL,
    roofing: shingles,
    trim: C.RED,
    door: 2,
    extra: (p) => hangingSign(p, 80, C.GOLD),
  }),
  inn: house({
    wall: whitewash,
    roof: C.RED,
    trim: C.WOOD,
    door: 2,
    floors: 2,
    chimney: true,
    extra: (p) => hangingSign(p, 80, C.RED),
  }),
  stilt_house: house({
    wall: planks(C.TEAL, 6),
    roof: C.STRAW,
    roofing: thatch,
    trim: C.WOOD,
    door: 1,
    extra: (p) => {
      for (const x of [2, 24, 68, 96, 120]) post(p, x, 124, 6, 18, C.WOOD);
      block(p, -2, 120, 132, 9, 5, C.WOOD);
    },
  }),
  snow_cabin: house({
    wall: planks(C.WOOD, 6),
    roof: C.SNOW,
    roofing: plaster,
    trim: C.RED,
    door: 1,
    chimney: true,
  }),
  barn: house({
    wall: boards(C.RED),
    roof: C.DRIFTWOOD,
    roofing: shingles,
    trim: C.PLASTER,
    door: 2,
  }),
  mill: house({
    wall: bricks(C.CLAY, 10, 5),
    roof: C.RUIN,
    roofing: shingles,
    trim: C.IRON,
    door: 3,
    floors: 2,
    chimney: true,
  }),
  archive: house({
    wall: bricks(C.SANDSTONE),
    roof: C.IRON,
    roofing: shingles,
    trim: C.WOOD,
    door: 3,
    floors: 2,
    extra: (p) => portico(p, 56),
  }),
  palace: house({
    wall: whitewash,
    roof: C.BLUE,
    roofing: shingles,
    trim: C.GOLD,
    door: 5,
    floors: 2,
    extra: (p) => portico(p, 84),
  }),
};
