// The machines of the mill-works, and the forges.
import { bricks, falling } from "../materials";
import * as C from "../palette";
import {
  arched,
  ball,
  block,
  drum,
  FRAMES,
  flame,
  foliage,
  panel,
  post,
  ring,
  spokes,
} from "../shapes";
import { burning, type PropArts } from "./drawing";
import { grounded } from "./town";

export const WORKS: PropArts = {
  water_wheel: {
    moves: true,
    draw: (p, { frame }) => {
      spokes(p, 48, 48, 34, 44, 12, frame / FRAMES, C.WOOD[1], 6);
      spokes(p, 48, 48, 0, 36, 12, frame / FRAMES, C.WOOD[2], 3);
      ring(p, 48, 48, 39, 39, 7, bricks(C.WOOD));
      ring(p, 48, 48, 20, 20, 3, C.WOOD[3]);
      ball(p, 48, 48, 8, 8, C.IRON);
      for (let x = 22; x < 80; x += 9) p.oval(x, 91, 6, 3 + ((x + frame) % 3), C.WATER[4], 0.85);
    },
  },
  gear: grounded((p) => {
    spokes(p, 32, 32, 23, 27, 10, 0, C.CLAY[1], 7);
    ball(p, 32, 32, 24, 24, C.CLAY);
    p.oval(32, 32, 16, 16, C.BASALT[0]);
    spokes(p, 32, 32, 0, 17, 5, 0.3, C.CLAY[2], 4);
    ball(p, 32, 32, 6, 6, C.IRON);
    foliage(p, 16, 54, 13, 8, C.LEAF);
  }),
  coil: {
    moves: true,
    light: { colour: C.GOLD[4], radius: 72 },
    draw: grounded((p, { frame }) => {
      block(p, 3, 48, 26, 14, 6, C.IRON);
      for (let y = 46; y > 18; y -= 4) drum(p, 16, y, 8, 2, C.CLAY);
      ball(p, 16, 11, 8, 8, C.IRON);
      spokes(p, 16, 11, 11, 13 + (frame % 2) * 3, 3, frame * 0.4, C.GOLD[4], 1);
    }),
  },
  boiler: grounded((p) => {
    post(p, 42, -8, 9, 24, C.IRON);
    drum(p, 32, 18, 26, 32, C.TEAL);
    ball(p, 22, 36, 7, 7, C.PLASTER);
    p.line(22, 36, 25, 32, C.RED[2]);
    panel(p, 33, 43, 16, 13, C.IRON, (x) => (x % 3 ? C.FIRE[2] : C.INK));
  }),
  lever: grounded((p) => {
    block(p, 6, 17, 20, 12, 7, C.IRON);
    p.line(15, 20, 22, 5, C.IRON[4], 2);
    ball(p, 22, 5, 4, 4, C.RED);
  }),
  dam: {
    moves: true,
    draw: (p, { frame }) => {
      block(p, 0, 0, 128, 96, 18, C.STONE, bricks(C.STONE));
      for (const x of [20, 76]) {
        panel(p, x - 3, 24, 38, 26, C.IRON, bricks(C.WOOD, 64, 6));
        p.rect(x, 50, 32, 46, falling(C.SHOAL, frame / FRAMES));
        p.oval(x + 16, 95, 20, 4 + (frame % 2), C.SHOAL[4]);
        ring(p, x + 16, 10, 9, 9, 2, C.RED[2]);
        spokes(p, x + 16, 10, 0, 7, 4, 0, C.RED[1], 2);
      }
    },
  },
  forge: burning(
    grounded((p, { frame }) => {
      p.polygon(
        [3, 62, 3, 28, 19, 12, 19, -6, 45, -6, 45, 12, 61, 28, 61, 62],
        bricks(C.BASALT, 10, 6),
      );
      arched(p, 15, 28, 34, 27, C.FIRE[0]);
      for (const x of [24, 40, 32]) flame(p, x, 55, 6, (frame + x / 8) % FRAMES);
      block(p, 10, 54, 44, 8, 3, C.STONE);
    }),
  ),
  anvil: grounded((p) => {
    drum(p, 16, 21, 10, 5, C.WOOD);
    p.polygon([0, 7, 29, 7, 29, 12, 21, 15, 24, 22, 9, 22, 12, 15], (_, y) =>
      C.tone(C.IRON, 4 - (y - 7) / 3.5),
    );
  }),
  weapon_rack: grounded((p) => {
    for (const y of [10, 23]) panel(p, 2, y, 28, 4, C.WOOD);
    for (const x of [7, 15, 23]) {
      post(p, x, 0, 2, 29, C.WOOD);
      p.polygon([x - 2, 3, x + 1, -8, x + 4, 3], C.IRON[4]);
    }
  }),
};
