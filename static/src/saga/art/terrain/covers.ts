// What stands on a terrain's tile: grass, thickets, fences and decks, joined to their neighbours.
import { hash, planks, turned } from "../materials";
import {
  CLAY,
  GOLD,
  INK,
  IRON,
  LEAF,
  OLIVE,
  PINE,
  PINK,
  PLASTER,
  type Ramp,
  RED,
  TEAL,
  tone,
  WOOD,
} from "../palette";
import type { Picture } from "../picture";
import { ball, blossom, foliage, post, scatter, shadow, tuft } from "../shapes";

/** On which sides the same cover goes on. */
export interface Joins {
  up: boolean;
  down: boolean;
  left: boolean;
  right: boolean;
}

export type Cover = (p: Picture, joins: Joins, variant: number) => void;

export function tallGrass(ramp: Ramp, height = 15): Cover {
  return (p, _, variant) => {
    for (const [index, x] of [5, 21, 12, 28].entries()) {
      const base = index < 2 ? 14 : 30;
      const nudge = Math.floor(hash(index, variant) * 3) - 1;
      shadow(p, x, base, 9);
      tuft(p, x + nudge, base + nudge * 2, height + 2 + nudge, ramp);
    }
    p.outline(0.45);
  };
}

export const reeds: Cover = (p, joins, variant) => {
  tallGrass(OLIVE, 17)(p, joins, variant);
  scatter(3, [3, -6, 26, 22], variant, (x, y) => {
    p.rect(x, y, 1, 13, OLIVE[1]);
    post(p, x - 1, y, 3, 6, WOOD);
  });
};

export const flowers: Cover = (p, _, variant) => {
  scatter(5, [3, 1, 26, 28], variant, (x, y, index) => {
    p.oval(x, y + 3, 4, 2, LEAF[2]);
    blossom(p, x, y, [PLASTER, PINK, GOLD, RED][(variant + (index % 2)) % 4] ?? PINK);
  });
};

export const crops: Cover = (p, _, variant) => {
  for (let index = 0; index < 4; index++) {
    foliage(p, 8 + (index % 2) * 16, 6 + (index >> 1) * 16, 6, 5, LEAF, variant + index);
  }
};

export const thicket: Cover = (p, joins, variant) => {
  const x = 14 + hash(variant, 1) * 5;
  if (!joins.down) {
    shadow(p, x, 31, 19);
    post(p, x - 4, 16, 8, 15, WOOD);
    p.rect(x - 6, 29, 12, 3, WOOD[1]);
  }
  const lift = joins.down ? 10 + hash(variant, 2) * 7 : 5;
  foliage(p, x, lift, 22, 19, variant % 3 ? LEAF : PINE, variant);
  p.outline(0.5);
};

export const hedge: Cover = (p, joins, variant) => {
  if (!joins.down) p.rect(0, 26, 32, 9, INK, 0.25);
  p.rect(joins.left ? 0 : 4, 4, 24 + (joins.left ? 4 : 0) + (joins.right ? 4 : 0), 26, LEAF[1]);
  foliage(p, 16, 18, 17, 13, PINE, variant);
  foliage(p, 16, 8, 18, 13, LEAF, variant);
};

export const fence: Cover = (p, joins) => {
  for (const y of [13, 21]) {
    const [from, to] = [joins.left ? 0 : 16, joins.right ? 32 : 16];
    p.rect(from, y, to - from, 4, (_, v) => tone(WOOD, 4 - (v - y) * 1.2));
    p.rect(from, 28, to - from, 2, INK, 0.12);
  }
  if (joins.up) post(p, 14, -12, 4, 22, WOOD);
  shadow(p, 17, 29, 6);
  p.rect(12, 7, 8, 23, WOOD[0]);
  post(p, 13, 8, 6, 21, WOOD);
  p.rect(13, 8, 6, 2, WOOD[4]);
};

/** A row of uprights along the joins, each drawn by `draw` from its foot. */
function railing(gap: number, draw: (p: Picture, x: number, foot: number) => void): Cover {
  return (p, joins) => {
    if (joins.up) for (let foot = 4; foot < 28; foot += 8) draw(p, 16, foot);
    for (let x = joins.left ? 0 : 16; x < (joins.right ? 32 : 17); x += gap) draw(p, x, 28);
  };
}

export const ironFence = railing(4, (p, x, foot) => {
  p.rect(x - 2, foot - 16, 4, 2, IRON[1]);
  p.rect(x - 2, foot - 5, 4, 2, IRON[1]);
  if (x % 8) return;
  post(p, x - 1, foot - 22, 2, 23, IRON);
  p.polygon([x - 3, foot - 20, x, foot - 27, x + 3, foot - 20], IRON[0]);
});

export const palisade = railing(8, (p, x, foot) => {
  const top = foot - 27 - Math.floor(hash(x, foot) * 5);
  p.rect(x - 4, foot, 8, 5, INK, 0.25);
  p.rect(x - 4, top, 8, foot - top + 2, WOOD[0]);
  post(p, x - 4, top, 7, foot - top + 1, WOOD);
  p.polygon([x - 4, top, x - 0.5, top - 8, x + 3, top], WOOD[4]);
  p.rect(x - 4, foot - 10, 8, 2, GOLD[1]);
});

export const pipes: Cover = (p, joins, variant) => {
  const lying = (_: number, y: number) => tone(CLAY, 3.7 - Math.abs(y - 12) * 0.33);
  const upright = joins.up || joins.down;
  if (joins.up) post(p, 9, 0, 14, 16, CLAY);
  if (joins.down) post(p, 9, 16, 14, 16, CLAY);
  if (joins.left) p.rect(0, 9, 16, 14, lying);
  if (joins.right) p.rect(16, 9, 16, 14, lying);
  if (joins.left && joins.right && !upright) post(p, 13, 7, 5, 18, TEAL);
  else if (joins.up && joins.down) post(p, 7, 14, 18, 4, TEAL);
  else ball(p, 16, 16, 10, 10, variant % 2 ? TEAL : IRON);
};

export function deck(northToSouth: boolean): Cover {
  return (p, joins, variant) => {
    const boards = northToSouth ? planks(WOOD) : turned(planks(WOOD));
    p.rect(0, 0, 32, 32, (x, y) => boards(x + variant * 32, y + variant * 32));
    if (!joins.down) {
      p.rect(0, 32, 32, 7, INK, 0.3);
      p.rect(0, 30, 32, 4, WOOD[1]);
    }
    const pile = (x: number, y: number) => {
      p.rect(x - 1, y - 1, 7, 15, WOOD[0]);
      post(p, x, y, 5, 13, WOOD);
      p.rect(x, y, 5, 2, WOOD[4]);
    };
    if (northToSouth) {
      if (!joins.left) pile(-2, 8);
      if (!joins.right) pile(29, 8);
      return;
    }
    for (const y of [...(joins.up ? [] : [-9]), ...(joins.down ? [] : [23])]) {
      p.rect(0, y + 3, 32, 3, (_, v) => tone(WOOD, 4 - (v - y - 3) * 1.6));
      pile(13, y);
    }
  };
}
