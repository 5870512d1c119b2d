// What people leave out of doors, in a village, a camp, a farm or a harbour.
import { bricks, planks, stripes, thatch, turned, waves } from "../materials";
import * as C from "../palette";
import type { Picture } from "../picture";
import {
  arched,
  ball,
  block,
  blossom,
  drum,
  flame,
  foliage,
  panel,
  post,
  ring,
  shade,
  shadow,
  spokes,
  stone,
} from "../shapes";
import { burning, type Draw, FIRELIGHT, type PropArts } from "./drawing";
import { bell } from "./landmarks";

const FESTIVE = [C.RED, C.GOLD, C.TEAL, C.PINK, C.BLUE];

/** Stands a drawing on a shadow as wide as its footprint. */
export function grounded(draw: Draw): Draw {
  return (p, pose) => {
    shadow(p, p.width / 2 + 1, p.height - 4, p.width / 2 - 1, 5);
    draw(p, pose);
  };
}

function uprights(p: Picture, top: number, inset = 4): void {
  for (const x of [inset, p.width - inset - 4]) post(p, x, top, 4, p.height - top - 3, C.WOOD);
}

function chest(open: boolean): Draw {
  return grounded((p) => {
    block(p, 3, open ? 1 : 6, 26, 13, open ? 2 : 7, C.CLAY, C.CLAY[open ? 0 : 2]);
    panel(p, 3, 18, 26, 11, C.CLAY);
    if (open) panel(p, 3, 12, 26, 7, C.GOLD, C.INK);
    for (const x of [5, 24]) post(p, x, open ? 19 : 6, 3, open ? 10 : 23, C.GOLD);
    if (!open) panel(p, 13, 15, 6, 7, C.GOLD, C.GOLD[4]);
  });
}

function stall(cloth: C.Ramp, ware: (p: Picture, x: number, index: number) => void): Draw {
  return grounded((p) => {
    uprights(p, 10);
    block(p, 3, 36, 90, 26, 12, C.WOOD, planks(C.WOOD, 5));
    for (let index = 0; index < 5; index++) ware(p, 16 + index * 16, index);
    const awning = stripes(cloth, C.PLASTER, 12);
    p.polygon([0, 20, 5, -4, 91, -4, 96, 20], awning);
    for (let x = 6; x < 96; x += 12) p.oval(x, 21, 6, 5, awning);
    shade(p, 0, 19, 96, 8, 0.18);
  });
}

function cage(open: boolean): Draw {
  return grounded((p) => {
    const [right, base] = [p.width - 2, p.height - 2];
    block(p, 2, base - 12, right - 2, 12, 8, C.WOOD);
    p.oval(p.width / 2, base - 8, p.width / 3, 3, thatch(C.STRAW));
    for (let x = 3; x < right; x += 6) {
      if (open && x > 18 && x < 44) p.line(x, 12, x + (x - 30) / 2, 24, C.IRON[3], 2);
      else post(p, x, 6, 2, base - 10, C.IRON);
    }
    block(p, 1, 0, right, p.height / 4, p.height / 4 - 4, C.WOOD);
  });
}

function pot(p: Picture, cx: number, base: number, radius: number, ramp: C.Ramp): void {
  ball(p, cx, base - radius, radius, radius, ramp);
  drum(p, cx, base - radius * 2 - 1, radius * 0.6, 2, ramp);
  p.oval(cx, base - radius * 2 - 1, radius * 0.4, radius * 0.16, ramp[0]);
  p.rect(cx - radius + 1, base - radius, radius * 2 - 2, 1, (x) => (x % 3 ? C.SAND[3] : null));
}

export const TOWN: PropArts = {
  sign: grounded((p) => {
    post(p, 14, 16, 5, 13, C.WOOD);
    panel(p, 3, 3, 26, 16, C.WOOD, C.WOOD[4]);
    for (const y of [8, 12]) p.rect(7, y, 26 - y, 1, (x) => (x % 6 ? C.WOOD[1] : null));
  }),
  notice_board: grounded((p) => {
    uprights(p, 16);
    panel(p, 6, 20, 52, 29, C.WOOD);
    for (const x of [11, 26, 41]) {
      panel(p, x, 23 + (x % 4), 12, 17, C.PLASTER, (_, y) => C.PLASTER[y % 3 ? 4 : 1]);
      p.rect(x + 5, 23 + (x % 4), 2, 2, C.RED[2]);
    }
    block(p, 1, 11, 62, 9, 6, C.CLAY);
  }),
  chest: chest(false),
  open_chest: chest(true),
  lamp: {
    draw: (p) => {
      shadow(p, 17, 59, 8);
      post(p, 14, 20, 4, 38, C.IRON);
      block(p, 11, 53, 10, 7, 2, C.IRON);
      panel(p, 10, 9, 12, 14, C.IRON, C.GOLD[3]);
      p.oval(16, 16, 3, 4, C.GOLD[4]);
      p.polygon([7, 10, 16, 1, 25, 10], C.IRON[1]);
    },
    light: FIRELIGHT,
  },
  torch: burning((p, { frame }) => {
    shadow(p, 17, 28, 7);
    post(p, 14, 10, 4, 19, C.WOOD);
    drum(p, 16, 9, 5, 3, C.IRON);
    flame(p, 16, 10, 5, frame);
  }),
  campfire: burning((p, { frame }) => {
    p.oval(16, 23, 13, 6, C.BASALT[1]);
    p.line(8, 25, 24, 19, C.WOOD[2], 3);
    p.line(8, 19, 24, 25, C.WOOD[1], 3);
    flame(p, 16, 23, 7, frame);
    for (const x of [3, 29, 9, 23, 16]) stone(p, x, 32 - Math.abs(x - 16) / 2.5, 4, 6, C.STONE, x);
  }),
  banner: {
    moves: true,
    draw: (p, { frame }) => {
      const sway = [0, 1, 0, -1][frame] ?? 0;
      shadow(p, 17, 59, 8);
      post(p, 15, 0, 3, 60, C.WOOD);
      p.polygon(
        [6, 6, 27, 6, 27 + sway, 42, 16 + sway, 34, 6 + sway, 42],
        (x) => C.RED[x > 21 ? 1 : 2],
      );
      p.rect(4, 5, 25, 2, C.GOLD[2]);
      ring(p, 16, 19, 6, 6, 2, C.GOLD[3]);
    },
  },
  bunting: (p) => {
    const sag = (x: number) => 2 + Math.sin((x / 96) * Math.PI) * 8;
    for (let x = 0; x < 96; x++) p.dot(x, sag(x), C.INK, 0.7);
    for (let x = 2; x < 96; x += 12) {
      const y = sag(x + 4);
      p.polygon(
        [x, y, x + 8, y, x + 8, y + 11, x + 4, y + 7, x, y + 11],
        (FESTIVE[x % 5] ?? C.RED)[3],
      );
    }
  },
  clothesline: (p) => {
    uprights(p, 14, 13);
    p.rect(15, 17, 66, 1, C.SAND[3]);
    for (const [index, ramp] of [C.PLASTER, C.BLUE, C.PINK].entries())
      panel(p, 21 + index * 19, 17, 16, 24 - index * 4, ramp, ramp[3]);
  },
  well: grounded((p) => {
    drum(p, 32, 40, 24, 12, C.STONE, bricks(C.STONE, 8, 5));
    p.oval(32, 40, 18, 7, C.DEEP[0]);
    for (const x of [9, 51]) post(p, x, 14, 4, 28, C.WOOD);
    p.rect(31, 16, 1, 14, C.SAND[2]);
    drum(p, 32, 30, 4, 5, C.WOOD);
    p.polygon([1, 19, 9, 0, 55, 0, 63, 19], bricks(C.CLAY, 8, 5));
  }),
  cistern: grounded((p) => {
    drum(p, 48, 34, 45, 40, C.SANDSTONE, bricks(C.SANDSTONE));
    p.oval(48, 34, 38, 15, C.SANDSTONE[0]);
    p.oval(48, 38, 35, 11, waves(C.DEEP, 0));
    shade(p, 72, 48, 24, 48);
    post(p, 44, 66, 7, 16, C.TEAL);
    ring(p, 47, 66, 7, 7, 2, C.RED[2]);
  }),
  stall: stall(C.RED, (p, x, index) => {
    for (const [dx, y] of [
      [0, 36],
      [-3, 41],
      [4, 41],
    ] as const)
      ball(p, x + dx, y, 4, 4, [C.FIRE, C.LEAF, C.GOLD][index % 3] ?? C.RED);
  }),
  blue_stall: stall(C.BLUE, (p, x, index) => pot(p, x, 45, 6, index % 2 ? C.TEAL : C.CLAY)),
  cart: grounded((p) => {
    p.line(46, 16, 63, 23, C.WOOD[3], 3);
    p.oval(26, 5, 20, 9, thatch(C.STRAW));
    panel(p, 3, 6, 46, 16, C.WOOD, planks(C.WOOD, 5));
    ring(p, 24, 21, 10, 10, 3, C.WOOD[0]);
    spokes(p, 24, 21, 0, 7, 6, 0, C.WOOD[4], 1);
  }),
  barrel: grounded((p) => {
    drum(p, 16, 7, 11, 18, C.WOOD);
    for (const y of [11, 21]) ring(p, 16, y, 12, 5, 2, (_, v) => (v > y ? C.IRON[2] : null));
  }),
  crate: grounded((p) => {
    block(p, 3, 2, 26, 28, 9, C.WOOD, planks(C.WOOD, 5));
    p.line(5, 27, 26, 13, C.WOOD[4], 2);
  }),
  sacks: grounded((p) => {
    for (const [x, y] of [
      [21, 16],
      [11, 21],
    ] as const) {
      ball(p, x, y, 9, 9, C.SAND);
      p.polygon([x - 4, y - 13, x + 4, y - 13, x, y - 6], C.SAND[2]);
      p.rect(x - 2, y - 9, 5, 1, C.WOOD[1]);
    }
  }),
  pot: grounded((p) => pot(p, 16, 30, 11, C.CLAY)),
  planter: grounded((p) => {
    drum(p, 16, 18, 9, 8, C.CLAY);
    foliage(p, 16, 10, 12, 9, C.LEAF);
    for (const x of [10, 16, 22]) blossom(p, x, x === 16 ? 5 : 11, C.PINK);
  }),
  bench: grounded((p) => {
    uprights(p, 4, 7);
    panel(p, 3, 4, 58, 8, C.WOOD);
    block(p, 3, 15, 58, 10, 7, C.WOOD);
  }),
  cage: cage(false),
  great_cage: cage(false),
  open_cage: cage(true),
  hay: grounded((p) => {
    arched(p, 2, 1, 28, 29, thatch(C.STRAW));
    shade(p, 22, 0, 10, 32, 0.2);
  }),
  trough: grounded((p) => {
    block(p, 3, 8, 58, 21, 11, C.DRIFTWOOD, planks(C.DRIFTWOOD, 5));
    p.rect(6, 10, 52, 6, C.DRIFTWOOD[0]);
  }),
  scarecrow: grounded((p) => {
    post(p, 15, 20, 3, 41, C.WOOD);
    p.rect(-2, 27, 36, 3, C.STRAW[3]);
    p.polygon(
      [2, 25, 30, 25, 30, 32, 23, 32, 24, 47, 8, 47, 9, 32, 2, 32],
      stripes(C.RED, C.CLAY, 3),
    );
    ball(p, 16, 18, 7, 7, C.SAND);
    for (const x of [12, 18]) p.rect(x, 18, 2, 2, C.INK);
    p.polygon([3, 15, 11, 11, 16, 2, 21, 11, 29, 15], C.STRAW[2]);
  }),
  boat: (p) => {
    p.polygon([0, 11, 64, 11, 52, 28, 12, 28], planks(C.TEAL, 5));
    p.oval(32, 12, 32, 8, C.WOOD[4]);
    p.oval(32, 12, 27, 5.5, turned(planks(C.CRAG)));
    for (const x of [20, 40]) panel(p, x, 6, 5, 12, C.WOOD);
  },
  nets: (p) => {
    uprights(p, 14, 2);
    p.polygon(
      [6, 17, 32, 22, 58, 17, 56, 48, 30, 54, 8, 47],
      (x, y) => ((x + y) % 6 && (x - y) % 6 ? null : C.SAND[4]),
      0.9,
    );
    for (const x of [14, 30, 48]) ball(p, x, 50, 3, 3, C.FIRE);
  },
  bell: grounded((p) => {
    uprights(p, 0, 1);
    bell(p, 16, 4);
    block(p, 0, -2, 32, 6, 3, C.WOOD);
  }),
};
