// What stands indoors.
import { bricks, hash, planks, stripes } from "../materials";
import * as C from "../palette";
import type { Picture } from "../picture";
import { arched, ball, block, drum, flame, panel, post } from "../shapes";
import { burning, type PropArts } from "./drawing";
import { casement } from "./houses";
import { grounded } from "./town";

function table(p: Picture): void {
  for (const x of [5, 55]) post(p, x, 18, 4, 12, C.WOOD);
  block(p, 2, 1, 60, 21, 17, C.WOOD);
}

function shelves(p: Picture, fill: (x: number, floor: number) => void, gap: number): void {
  block(p, 1, 6, p.width - 2, 56, 6, C.WOOD);
  for (const floor of [27, 42, 57]) {
    p.rect(4, floor - 12, p.width - 8, 12, C.WOOD[0]);
    for (let x = 4; x < p.width - 3 - gap; x += gap) fill(x, floor);
  }
}

export const FURNITURE: PropArts = {
  table: grounded((p) => {
    table(p);
    p.rect(20, 1, 24, 22, stripes(C.RED, C.PLASTER, 3));
    drum(p, 32, 8, 7, 2, C.CLAY);
    ball(p, 32, 6, 4, 3, C.GOLD);
  }),
  desk: grounded((p) => {
    table(p);
    for (const x of [14, 26]) panel(p, x, 3, 12, 12, C.PLASTER, (_, y) => C.PLASTER[y % 3 ? 4 : 1]);
    drum(p, 49, 9, 3, 3, C.BLUE);
    p.line(49, 8, 54, -2, C.PLASTER[4], 2);
  }),
  counter: (p) => block(p, 0, 2, 96, 29, 12, C.WOOD, planks(C.WOOD, 6)),
  chair: grounded((p) => {
    for (const x of [8, 21]) post(p, x, 2, 3, 27, C.WOOD);
    panel(p, 8, 3, 16, 7, C.WOOD);
    block(p, 7, 15, 18, 9, 6, C.WOOD);
  }),
  bed: (p) => {
    block(p, 2, 0, 28, 62, 3, C.WOOD);
    panel(p, 4, 10, 24, 16, C.PLASTER);
    ball(p, 16, 16, 9, 5, C.PLASTER);
    panel(p, 3, 24, 26, 31, C.TEAL, (x, y) => ((x ^ y) & 4 ? C.TEAL[2] : C.TEAL[3]));
  },
  bookshelf: (p) =>
    shelves(
      p,
      (x, floor) => {
        const height = 8 + Math.floor(hash(floor, x) * 4);
        post(
          p,
          x,
          floor - height,
          4,
          height,
          [C.RED, C.BLUE, C.OLIVE, C.SAND, C.TEAL][Math.floor(hash(x, floor) * 5)] ?? C.RED,
        );
      },
      4,
    ),
  cupboard: (p) =>
    shelves(
      p,
      (x, floor) => ball(p, x + 4, floor - 4, 3.5, 4, (x + floor) % 3 ? C.PLASTER : C.BLUE),
      8,
    ),
  hearth: burning((p, { frame }) => {
    block(p, 12, -4, 40, 30, 3, C.STONE, bricks(C.STONE, 10, 6));
    block(p, 3, 22, 58, 40, 5, C.STONE, bricks(C.STONE, 10, 6));
    arched(p, 16, 34, 32, 27, C.INK);
    flame(p, 32, 58, 7, frame);
    p.rect(22, 57, 20, 3, C.WOOD[2]);
  }),
  throne: grounded((p) => {
    arched(p, 3, 10, 26, 50, C.GOLD[2]);
    arched(p, 7, 15, 18, 30, C.RED[1]);
    block(p, 6, 42, 20, 14, 8, C.RED);
    for (const x of [1, 26]) block(p, x, 37, 5, 24, 8, C.GOLD);
    ball(p, 16, 10, 4, 4, C.GLOW);
  }),
  candles: burning((p, { frame }) => {
    for (const [x, top] of [
      [15, 10],
      [8, 17],
      [22, 19],
    ] as const) {
      post(p, x - 2, top, 5, 28 - top, C.PLASTER);
      flame(p, x, top, 2, (frame + x) % 4);
    }
  }),
  window: (p) => casement(p, 16, 2, C.WOOD),
  painting: (p) => {
    panel(p, 3, 1, 26, 19, C.GOLD);
    p.rect(6, 4, 20, 13, C.ICE[2]);
    p.polygon([6, 17, 13, 7, 18, 13, 22, 10, 26, 17], C.PINE[3]);
  },
};
