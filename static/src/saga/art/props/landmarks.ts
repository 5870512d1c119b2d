// Buildings with a shape of their own.
import { bricks, cobbles, noise, planks, plaster, roofTiles, stripes, thatch } from "../materials";
import * as C from "../palette";
import type { Ink, Picture } from "../picture";
import {
  arched,
  ball,
  block,
  drum,
  FRAMES,
  foliage,
  post,
  ring,
  shade,
  shadow,
  shard,
  spokes,
} from "../shapes";
import type { Draw, PropArts } from "./drawing";
import { casement, door, roof } from "./houses";
import { trunk } from "./nature";

export function bell(p: Picture, cx: number, top: number): void {
  arched(p, cx - 7, top, 14, 16, (x) => C.tone(C.GOLD, 3.8 - Math.abs(x - cx + 3) / 3.5));
  p.rect(cx - 9, top + 14, 18, 3, C.GOLD[1]);
  ball(p, cx, top + 18, 2, 2, C.IRON);
}

function cone(p: Picture, cx: number, top: number, eave: number, half: number, ink: Ink): void {
  p.oval(cx, eave, half, half / 4, ink);
  p.polygon(
    [
      cx - half,
      eave,
      cx - half * 0.55,
      (top + eave) / 2 - 2,
      cx,
      top,
      cx + half * 0.55,
      (top + eave) / 2 - 2,
      cx + half,
      eave,
    ],
    ink,
  );
}

/** Shades a round building's far side. */
function turnAway(p: Picture, from: number): void {
  for (const inset of [0, 12]) shade(p, from + inset, -16, p.width, p.height + 16, 0.16);
}

function shaft(p: Picture, top: number, ink: Ink): void {
  shadow(p, 52, 154, 48, 9);
  p.polygon([8, 159, 14, top, 82, top, 88, 159], ink);
}

function tent(cloth: Ink, pennant: C.Ramp): Draw {
  return (p) => {
    const [cx, base] = [p.width / 2, p.height - 2];
    shadow(p, cx + 3, base - 3, cx + 2, 8);
    for (const side of [-1, 1])
      p.line(cx + side * (cx - 12), base - 24, cx + side * (cx + 3), base, C.SAND[3]);
    p.polygon([5, base, 11, base - 26, cx, 0, p.width - 11, base - 26, p.width - 5, base], cloth);
    p.polygon(
      [cx, 0, p.width - 11, base - 26, p.width - 5, base, cx + cx / 2.5, base],
      C.INK,
      0.25,
    );
    shade(p, 0, base - 26, p.width, 3);
    p.polygon([cx - 17, base, cx, base - 42, cx + 17, base], C.SAND[4]);
    p.polygon([cx - 12, base, cx, base - 38, cx + 12, base], C.INK);
    post(p, cx - 1, -13, 2, 15, C.WOOD);
    p.polygon([cx + 1, -13, cx + 15, -9, cx + 1, -5], pennant[2]);
  };
}

export const LANDMARKS: PropArts = {
  hut: (p) => {
    shadow(p, 51, 88, 48, 10);
    drum(p, 48, 50, 38, 28, C.EARTH, cobbles(C.SANDSTONE, 8, 8));
    shade(p, 8, 50, 80, 16, 0.3);
    door(p, 48, 95, C.WOOD);
    cone(p, 48, -2, 47, 49, thatch(C.STRAW));
    turnAway(p, 62);
    ball(p, 48, 0, 5, 4, C.WOOD);
  },
  hollow_tree: (p) => {
    shadow(p, 50, 121, 50, 9);
    trunk(p, 48, 50, 125, 31);
    door(p, 48, 126, C.RED);
    ball(p, 64, 82, 5, 5, C.GOLD);
    shade(p, 20, 50, 56, 26, 0.3);
    foliage(p, 48, 44, 56, 28, C.LEAF);
    foliage(p, 46, 18, 40, 24, C.LEAF, 4);
  },
  tower: (p) => {
    shaft(p, 30, bricks(C.STONE));
    block(p, 8, 6, 80, 36, 18, C.STONE, bricks(C.STONE));
    p.rect(14, 10, 68, 12, C.STONE[1]);
    for (let x = 8; x < 88; x += 17) block(p, x, 14, 12, 13, 5, C.STONE);
    arched(p, 43, 64, 10, 24, C.INK);
    door(p, 48, 159, C.WOOD);
    turnAway(p, 70);
  },
  bell_tower: (p) => {
    shaft(p, 36, plaster(C.PLASTER));
    p.rect(9, 128, 78, 31, (x, y) => (noise(x, y, 4, 16) < (y - 128) / 30 ? C.MOSS[2] : null), 0.6);
    arched(p, 31, 48, 34, 38, C.BLUE[2]);
    arched(p, 34, 51, 28, 35, C.INK);
    bell(p, 48, 60);
    block(p, 9, 88, 78, 6, 2, C.BLUE);
    door(p, 48, 159, C.BLUE);
    cone(p, 48, -10, 33, 43, roofTiles(C.CLAY));
    turnAway(p, 68);
  },
  sunken_roof: (p) => {
    p.oval(48, 50, 54, 13, C.DEEP[0], 0.5);
    roof(p, 2, 94, 6, 52, C.CLAY, roofTiles(C.CLAY));
    p.polygon([52, 24, 66, 22, 70, 36, 56, 40], C.INK);
    p.rect(2, 34, 92, 20, (x, y) => (noise(x, y, 8, 4) < (y - 34) / 18 ? C.TEAL[1] : null), 0.7);
    p.rect(0, 53, 96, 2, (x) => (x % 13 < 9 ? C.WATER[4] : null), 0.8);
  },
  windmill: {
    moves: true,
    draw: (p, { frame }) => {
      shaft(p, 50, plaster(C.PLASTER));
      door(p, 48, 159, C.WOOD);
      casement(p, 48, 94, C.WOOD);
      cone(p, 48, 12, 50, 40, thatch(C.STRAW));
      turnAway(p, 66);
      spokes(p, 48, 48, 20, 52, 4, frame / FRAMES + 0.09, C.SAND[4], 10);
      spokes(p, 48, 48, 0, 58, 4, frame / FRAMES, C.WOOD[1], 3);
      ball(p, 48, 48, 5, 5, C.WOOD);
    },
  },
  arena: (p) => {
    shadow(p, 148, 140, 146, 22);
    p.oval(144, 118, 142, 41, bricks(C.SANDSTONE));
    p.rect(2, 52, 284, 66, bricks(C.SANDSTONE));
    for (let tier = 0; tier < 5; tier++)
      p.oval(
        144,
        52 + tier * 2,
        142 - tier * 11,
        46 - tier * 5,
        C.tone(C.SANDSTONE, tier % 2 ? 1 : 4 - tier / 2),
      );
    p.oval(144, 64, 86, 21, C.SAND[2]);
    ring(p, 144, 52, 142, 46, 5, C.SANDSTONE[4]);
    for (let bay = -4; bay <= 4; bay++) {
      const [x, y] = [144 + bay * 30, 66 + 44 * Math.sqrt(1 - (bay / 4.75) ** 2)];
      if (bay % 2)
        p.polygon(
          [x - 8, y - 6, x + 8, y - 6, x + 8, y + 26, x, y + 19, x - 8, y + 26],
          (bay % 3 ? C.RED : C.BLUE)[2],
        );
      else if (bay) arched(p, x - 8, y, 16, 28, C.SANDSTONE[0]);
    }
    door(p, 144, 159, C.RED);
    turnAway(p, 240);
  },
  gate: (p) => {
    const masonry = bricks(C.STONE);
    p.rect(28, 18, 72, 44, (x, y) =>
      Math.hypot((x - 63.5) / 32, (y - 62) / 22) < 1 ? null : masonry(x, y),
    );
    block(p, 28, 10, 72, 12, 8, C.STONE);
    for (const x of [0, 96]) {
      block(p, x, 0, 32, 96, 14, C.STONE, masonry);
      for (const merlon of [0, 21]) block(p, x + merlon, 4, 11, 12, 5, C.STONE);
      p.polygon([x + 9, 28, x + 23, 28, x + 23, 62, x + 16, 55, x + 9, 62], C.RED[2]);
      ball(p, x + 16, 40, 4, 4, C.GOLD);
    }
  },
  tent: tent(plaster(C.EARTH), C.TEAL),
  great_tent: tent(stripes(C.RED, C.SAND, 10), C.GOLD),
  frozen_ship: (p) => {
    p.polygon([2, 84, 50, 92, 186, 92, 228, 78, 200, 154, 20, 154], planks(C.DRIFTWOOD));
    p.polygon([2, 84, 30, 72, 180, 74, 228, 78, 186, 104, 40, 104], plaster(C.SNOW));
    p.line(6, 108, 212, 112, C.RED[1], 4);
    for (const [x, top] of [
      [72, -8],
      [150, 10],
    ] as const) {
      post(p, x - 3, top, 6, 92 - top, C.WOOD);
      p.polygon(
        [
          x - 30,
          top + 14,
          x + 30,
          top + 10,
          x + 26,
          top + 52,
          x + 12,
          top + 40,
          x,
          top + 56,
          x - 14,
          top + 42,
          x - 28,
          top + 54,
        ],
        plaster(C.PLASTER),
      );
      p.line(x - 33, top + 14, x + 33, top + 10, C.WOOD[2], 3);
    }
    for (const x of [44, 72, 150, 178]) ball(p, x, 124, 5, 5, C.IRON);
    arched(p, 99, 122, 26, 37, C.INK);
    for (const x of [10, 28, 52, 82, 140, 166, 192, 208])
      shard(p, x, 159, 11, 20 + (x % 7) * 3, (x % 5) * 2 - 4, C.ICE);
  },
};
