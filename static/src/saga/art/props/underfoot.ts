// What lies flat, and is walked over.
import { planks, thatch, turned } from "../materials";
import * as C from "../palette";
import { arched, blossom, panel, post, ring, scatter, spokes, stone, tuft } from "../shapes";
import { type PropArts, varied } from "./drawing";
import { toadstool } from "./nature";

function flowers(ramp: C.Ramp) {
  return varied((p, { variant }) =>
    scatter(3, [6, 5, 20, 20], variant, (x, y) => {
      p.rect(x, y, 1, 7, C.LEAF[2]);
      p.rect(x - 2, y + 5, 5, 1, C.LEAF[3]);
      blossom(p, x, y, ramp);
    }),
  );
}

export const UNDERFOOT: PropArts = {
  red_flowers: flowers(C.RED),
  blue_flowers: flowers(C.BLUE),
  white_flowers: flowers(C.PLASTER),
  mushrooms: (p) => {
    toadstool(p, 12, 22, 6, C.RED);
    toadstool(p, 22, 27, 4, C.RED);
  },
  fern: (p) => {
    for (const x of [11, 21, 16]) tuft(p, x, x === 16 ? 28 : 24, 13, C.PINE);
  },
  pebbles: varied((p, { variant }) =>
    scatter(3, [6, 10, 20, 18], variant, (x, y, index) =>
      stone(p, x, y, 3 + index, 4 + index, C.STONE, index),
    ),
  ),
  puddle: (p) => {
    p.oval(14, 17, 12, 6, C.SHOAL[1], 0.8);
    p.oval(21, 22, 9, 4, C.SHOAL[1], 0.8);
    p.rect(8, 15, 7, 1, C.SHOAL[4], 0.8);
  },
  lily_pads: varied((p, { variant }) => {
    scatter(2, [8, 3, 16, 26], variant, (x, y, index) => {
      p.oval(x, y, 9, 5, C.LEAF[4]);
      p.oval(x, y, 7.5, 3.5, C.LEAF[3]);
      if (index) blossom(p, x + 3, y - 2, C.PINK);
    });
  }),
  vines: varied((p, { variant }) =>
    scatter(4, [3, 14, 26, 18], variant, (x, length) => {
      p.rect(x, 0, 1, length, C.LEAF[2]);
      for (let y = 1; y < length; y += 4)
        p.oval(x + (y & 4 ? 2 : -1), y, 2.5, 1.5, C.LEAF[y & 4 ? 3 : 4]);
    }),
  ),
  bones: (p) => {
    p.line(14, 20, 29, 22, C.PLASTER[2], 2);
    for (const x of [18, 22, 26]) p.line(x, 16, x - 1, 26, C.PLASTER[3]);
    p.polygon([3, 13, 13, 13, 10, 25, 6, 25], C.PLASTER[3]);
    for (const side of [-1, 1]) {
      p.line(8 + side * 4, 13, 8 + side * 8, 8, C.SAND[2], 2);
      p.rect(7 + side * 2, 16, 2, 2, C.INK);
    }
  },
  footprints: (p) => {
    for (const [x, y] of [
      [11, 9],
      [20, 17],
      [11, 27],
    ] as const) {
      p.oval(x, y, 3, 2, C.INK, 0.35);
      for (const toe of [-4, -1, 2]) p.rect(x + toe, y - 5, 2, 2, C.INK, 0.35);
    }
  },
  nest: (p) => {
    p.oval(16, 18, 15, 10, thatch(C.STRAW));
    p.oval(16, 17, 10, 5, C.STRAW[1]);
  },
  snare: (p) => {
    ring(p, 13, 21, 10, 6, 1, C.IRON[4]);
    p.line(21, 18, 27, 11, C.IRON[4]);
    post(p, 26, 8, 3, 13, C.WOOD);
  },
  trapdoor: (p) => {
    panel(p, 3, 4, 26, 25, C.IRON, turned(planks(C.WOOD, 6)));
    ring(p, 16, 21, 4, 4, 1, C.INK);
  },
  ladder: (p) => {
    for (let y = 2; y < 32; y += 7) p.rect(8, y, 16, 2, C.WOOD[4]);
    for (const x of [6, 23]) post(p, x, -2, 3, 34, C.WOOD);
  },
  doorway: (p) => {
    arched(p, 2, -8, 28, 40, C.WOOD[3]);
    arched(p, 5, -5, 22, 37, C.INK);
  },
  arena_ring: (p) => {
    p.oval(80, 48, 78, 46, C.SAND[2], 0.7);
    ring(p, 80, 48, 78, 46, 3, C.PLASTER[3]);
    ring(p, 80, 48, 16, 10, 2, C.RED[3]);
  },
  rug: (p) => {
    for (const [index, ramp] of [C.RED, C.SAND, C.TEAL, C.RED, C.GOLD].entries())
      p.oval(48, 32, 44 - index * 7, 27 - index * 4.5, ramp[2]);
    spokes(p, 48, 32, 2, 7, 8, 0, C.RED[1], 1);
  },
};
