// The Fontes, and what the ancients left around them.
import { bricks, falling, waves } from "../materials";
import * as C from "../palette";
import type { Ink, Picture } from "../picture";
import {
  arched,
  ball,
  block,
  blossom,
  drum,
  FRAMES,
  foliage,
  post,
  ring,
  scatter,
  shadow,
  stone,
} from "../shapes";
import { type PropArts, SPRINGLIGHT, varied } from "./drawing";

function spring(p: Picture, pool: Ink, heart: C.Ramp): void {
  shadow(p, 50, 80, 50, 17);
  drum(p, 48, 62, 46, 12, C.RUIN, bricks(C.RUIN, 12, 6));
  p.oval(48, 62, 39, 16, C.RUIN[0]);
  p.oval(48, 65, 37, 13, pool);
  drum(p, 48, 36, 7, 28, C.RUIN);
  ball(p, 48, 35, 19, 10, C.RUIN);
  drum(p, 48, 29, 21, 3, C.RUIN);
  p.oval(48, 29, 17, 6, pool);
  p.polygon([40, 16, 48, -2, 56, 16], heart[3]);
  ball(p, 48, 19, 9, 9, heart);
}

function chain(p: Picture, fromX: number, fromY: number, toX: number, toY: number): void {
  for (let link = 0; link <= 10; link++) {
    ring(
      p,
      fromX + ((toX - fromX) * link) / 10,
      fromY + ((toY - fromY) * link) / 10,
      3.5,
      4,
      2,
      C.IRON[link % 2 ? 0 : 1],
    );
  }
  post(p, toX - 3, toY - 2, 6, 14, C.IRON);
}

function column(p: Picture, left: number, top: number, base: number): void {
  shadow(p, left + 18, base - 2, 17);
  block(p, left + 3, base - 12, 26, 12, 6, C.RUIN);
  p.rect(left + 7, top, 18, base - top - 8, (x) =>
    C.tone(C.RUIN, 4 - (x - left - 7) / 7 - (x % 4 === 2 ? 1 : 0)),
  );
  foliage(p, left + 8, base - 6, 7, 5, C.MOSS);
}

export const RUINS: PropArts = {
  spring_dry: (p) => spring(p, bricks(C.CRAG, 12, 5), C.STONE),
  spring_chained: {
    draw: (p) => {
      spring(p, waves(C.CAVE, 0), C.PURPLE);
      for (const x of [4, 92]) chain(p, 96 - x > 48 ? 55 : 41, 12, x, 74);
      block(p, 42, 22, 12, 12, 2, C.GOLD);
      p.rect(47, 27, 2, 4, C.INK);
    },
    light: { colour: C.PURPLE[3], radius: 80 },
  },
  spring_alive: {
    draw: (p, { frame }) => {
      spring(p, waves(C.GLOW, frame / FRAMES), C.GLOW);
      for (const x of [29, 46, 63]) {
        p.rect(x, 33, 4, x === 46 ? 37 : 32, falling(C.GLOW, frame / FRAMES));
        p.oval(x + 2, x === 46 ? 70 : 65, 5 + (frame % 2), 2, C.GLOW[4]);
      }
      for (const x of [9, 24, 74, 87]) {
        const y = 92 - Math.abs(x - 48) / 4;
        foliage(p, x, y, 8, 6, C.LEAF, x);
        blossom(p, x, y - 2, C.PINK);
      }
    },
    moves: true,
    light: { ...SPRINGLIGHT, radius: 170 },
  },
  pillar: (p) => {
    column(p, 0, 4, 62);
    block(p, 3, -4, 26, 13, 7, C.RUIN);
  },
  broken_pillar: (p) => {
    column(p, 0, 8, 30);
    p.polygon([7, 10, 7, 1, 13, 4, 18, 2, 25, 9, 16, 12], C.RUIN[4]);
  },
  arch: (p) => {
    for (const left of [0, 64]) column(p, left, 40, 94);
    ring(p, 48, 46, 43, 42, 20, (x, y) => (y > 46 ? null : bricks(C.RUIN, 12, 8)(x, y)));
    block(p, 41, 1, 14, 25, 4, C.RUIN);
    ball(p, 48, 15, 3, 4, C.GLOW);
    foliage(p, 20, 20, 13, 9, C.LEAF);
  },
  statue: (p) => {
    shadow(p, 18, 60, 17);
    block(p, 2, 42, 28, 20, 8, C.STONE);
    p.polygon([7, 47, 11, 16, 21, 16, 25, 47], (x) =>
      C.tone(C.STONE, 4 - (x - 7) / 6 - (x % 5 ? 0 : 1)),
    );
    ball(p, 16, 11, 7, 8, C.STONE);
    p.oval(16, 13, 3.5, 4, C.STONE[1]);
    ball(p, 16, 28, 7, 4, C.RUIN);
  },
  rune_stone: {
    draw: (p) => {
      shadow(p, 18, 59, 16);
      stone(p, 16, 61, 14, 50, C.RUIN, 2);
      ring(p, 13, 38, 5, 5, 1, C.GLOW[3]);
      p.line(13, 29, 13, 53, C.GLOW[3]);
      p.line(9, 49, 17, 49, C.GLOW[3]);
    },
    light: { ...SPRINGLIGHT, radius: 52 },
  },
  altar: (p) => {
    shadow(p, 33, 28, 32, 5);
    block(p, 7, 10, 50, 20, 2, C.RUIN, bricks(C.RUIN));
    block(p, 2, 0, 60, 17, 12, C.RUIN);
    ring(p, 32, 6, 10, 4, 1, C.GLOW[2]);
  },
  rubble: varied((p, { variant }) =>
    scatter(5, [6, 14, 20, 17], variant, (x, y, index) => stone(p, x, y, 7, 10, C.RUIN, index)),
  ),
  grave: varied((p, { variant }) => {
    p.oval(16, 27, 12, 4, C.CRAG[1]);
    arched(p, 7, 2, 19, 25, C.STONE[1]);
    arched(p, 7, 2, 16, 25, C.STONE[3]);
    for (const y of [10, 14, 18]) p.rect(11, y, y === 18 ? 5 : 8, 1, C.STONE[1]);
    if (variant % 2) blossom(p, 21, 26, C.GOLD);
  }),
};
