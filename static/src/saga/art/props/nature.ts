// Trees, bushes and rocks.
import { hash, noise } from "../materials";
import * as C from "../palette";
import type { Picture } from "../picture";
import {
  arched,
  ball,
  drum,
  foliage,
  post,
  ring,
  rounded,
  scatter,
  shade,
  shadow,
  shard,
  stone,
} from "../shapes";
import { burning, type PropArts, SPRINGLIGHT, varied } from "./drawing";

export function trunk(
  p: Picture,
  cx: number,
  top: number,
  base: number,
  half: number,
  ramp = C.WOOD,
): void {
  const flare = half + Math.min(half, 11);
  const knee = base - Math.min(half * 2, 16);
  p.polygon(
    [
      cx - half,
      top,
      cx + half,
      top,
      cx + half,
      knee,
      cx + flare,
      base - 1,
      cx + half * 0.6,
      base - 2,
      cx,
      base + 2,
      cx - half * 0.7,
      base - 2,
      cx - flare,
      base - 1,
      cx - half,
      knee,
    ],
    rounded(ramp, cx - half * 1.4, half * 2.8, 1.8),
  );
}

function tree(leaves: C.Ramp, fruit?: C.Ramp) {
  return varied((p, { variant }) => {
    shadow(p, 50, 88, 32, 10);
    trunk(p, 48, 50, 91, 7);
    shade(p, 36, 60, 24, 16, 0.35);
    foliage(p, 48, 44, 41, 26, leaves, variant);
    foliage(p, 45 + variant * 2, 24, 30, 22, leaves, variant + 5);
    if (fruit) scatter(11, [20, 18, 56, 44], variant, (x, y) => ball(p, x, y, 3, 3, fruit));
  });
}

function branches(
  p: Picture,
  x: number,
  y: number,
  angle: number,
  length: number,
  seed: number,
): void {
  if (length < 6) return;
  const [endX, endY] = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
  p.line(x, y, endX, endY, C.DRIFTWOOD[angle < 0 ? 3 : 2], Math.ceil(length / 5));
  for (const side of [-1, 1]) {
    branches(
      p,
      endX,
      endY,
      angle + side * (0.3 + hash(seed, side) * 0.45),
      length * 0.68,
      seed * 3 + side,
    );
  }
}

function bareTree(p: Picture, variant: number): void {
  shadow(p, 50, 89, 22);
  for (const side of [-1, 1]) branches(p, 48, 62, side * 0.42, 22, variant * 7 + side + 9);
  trunk(p, 48, 60, 91, 5, C.DRIFTWOOD);
}

function pine(snowy: boolean) {
  return varied((p, { variant }) => {
    shadow(p, 17, 90, 20);
    trunk(p, 16, 70, 92, 4);
    for (let tier = 0; tier < 5; tier++) {
      const [base, half] = [80 - tier * (13 + (variant % 2)), 25 - tier * 4];
      p.polygon([16 - half, base, 16, base - 28, 16 + half, base, 16, base + 5], (x, y) => {
        const rough = noise(x, y, 2, 4, variant);
        if (y > base - 3 + rough * 8) return null;
        const light = 2.3 - ((x - 16) / half) * 1.2 + rough - 0.5;
        if (snowy && y < base - 6 + rough * 6) return C.tone(C.SNOW, light + 0.4);
        return C.tone(C.PINE, light - (y < base - 9 && tier < 4 ? 1.2 : 0));
      });
    }
  });
}

function bush(leaves: C.Ramp, berries?: C.Ramp) {
  return varied((p, { variant }) => {
    shadow(p, 17, 27, 16);
    foliage(p, 16, 16, 16, 13, leaves, variant);
    if (berries) scatter(6, [6, 8, 20, 16], variant, (x, y) => ball(p, x, y, 2.5, 2.5, berries));
  });
}

function crystals(p: Picture, size: number, ramp: C.Ramp): void {
  const [cx, base] = [p.width / 2, p.height - 5];
  shadow(p, cx, base, 14 * size);
  shard(p, cx, base - 2, 5 * size, 29 * size, 1, ramp);
  shard(p, cx - 6 * size, base, 4 * size, 18 * size, -5 * size, ramp);
  shard(p, cx + 6 * size, base + 1, 4 * size, 15 * size, 4 * size, ramp);
}

export function toadstool(p: Picture, x: number, base: number, size: number, ramp: C.Ramp): void {
  post(p, x - size / 4, base - size * 1.5, size / 2 + 1, size * 1.5, C.PLASTER);
  ball(p, x, base - size * 1.6, size, size * 0.65, ramp);
  scatter(4, [x - size * 0.6, base - size * 2, size * 1.2, size * 0.7], 1, (u, v) =>
    p.rect(u, v, size / 5, size / 7, C.PLASTER[4]),
  );
}

export const NATURE: PropArts = {
  tree: tree(C.LEAF),
  fruit_tree: tree(C.LEAF, C.FIRE),
  ipe_yellow: tree(C.GOLD),
  ipe_pink: tree(C.PINK),
  glow_tree: { ...tree(C.GLOW, C.PLASTER), light: SPRINGLIGHT },
  dead_tree: varied((p, { variant }) => bareTree(p, variant)),
  savanna_tree: varied((p, { variant }) => {
    bareTree(p, variant);
    for (const [x, y] of [
      [48, 16],
      [24, 29],
      [72, 26],
    ] as const)
      foliage(p, x, y, 23, 11, C.OLIVE, variant + x);
  }),
  palm: (p) => {
    shadow(p, 50, 89, 20);
    p.rect(44, 34, 8, 58, (x, y) => C.tone(C.CRAG, 4 - (x - 44) / 3 - (y % 5 ? 0 : 1)));
    for (const angle of [-2.1, 2.1, -1.5, 1.5, -0.8, 0.8, 0]) {
      const [x, y] = [48 + Math.sin(angle) * 19, 33 - Math.cos(angle) * 16];
      p.line(48, 34, x, y, C.LEAF[1], 2);
      for (let blade = -4; blade <= 4; blade++) {
        const turn = angle + blade * 0.32;
        p.line(
          x,
          y,
          x + Math.sin(turn) * 15,
          y - Math.cos(turn) * 14,
          C.tone(C.LEAF, 3.6 - Math.abs(angle) * 0.6 - (blade & 1)),
          2,
        );
      }
    }
  },
  pine: pine(false),
  snow_pine: pine(true),
  great_tree: (p) => {
    shadow(p, 82, 148, 66, 15);
    trunk(p, 80, 80, 154, 28);
    shade(p, 50, 90, 60, 30, 0.35);
    for (const [x, y, radius] of [
      [40, 78, 42],
      [120, 78, 42],
      [80, 72, 48],
      [52, 42, 40],
      [110, 44, 40],
      [80, 24, 42],
    ] as const) {
      foliage(p, x, y, radius, radius * 0.7, C.LEAF, x + y);
    }
    scatter(9, [20, 92, 120, 10], 2, (x, y, index) =>
      p.rect(x, y, 1, 14 + (index % 3) * 7, C.MOSS[4]),
    );
  },
  bush: bush(C.LEAF),
  berry_bush: bush(C.LEAF, C.RED),
  dry_bush: bush(C.STRAW),
  cactus: (p) => {
    shadow(p, 17, 59, 12);
    p.rect(4, 38, 12, 5, C.PINE[3]);
    p.rect(16, 31, 11, 5, C.PINE[2]);
    for (const [x, y, width, height] of [
      [2, 22, 7, 19],
      [23, 15, 7, 19],
      [11, 6, 10, 54],
    ] as const) {
      arched(p, x, y, width, height, rounded(C.PINE, x, width));
      scatter(6, [x + 1, y + 2, width - 3, height - 4], x, (u, v) => p.dot(u, v, C.SAND[4]));
    }
    ball(p, 16, 6, 3, 3, C.PINK);
  },
  termite_mound: (p) => {
    shadow(p, 17, 28, 15);
    p.polygon(
      [3, 29, 8, 12, 12, -2, 17, -3, 20, 12, 24, 7, 29, 29, 16, 31],
      rounded(C.CLAY, 3, 26, 1.5),
    );
    scatter(4, [10, 8, 12, 20], 1, (x, y) => p.rect(x, y, 2, 2, C.CLAY[0]));
  },
  stump: (p) => {
    shadow(p, 17, 27, 15);
    trunk(p, 16, 13, 28, 8);
    drum(p, 16, 12, 10, 8, C.WOOD);
    p.oval(16, 12, 8, 3.5, C.SAND[2]);
    ring(p, 16, 12, 5, 2.5, 1, C.WOOD[3]);
  },
  log: (p) => {
    shadow(p, 32, 26, 31, 5);
    p.rect(7, 10, 53, 17, (x, y) =>
      C.tone(C.WOOD, 3 - Math.abs(y - 14) / 5 + noise(x, y, 8, 1) - 0.5),
    );
    p.oval(8, 18.5, 6, 8.5, C.SAND[2]);
    ring(p, 8, 18.5, 4, 5, 1, C.WOOD[2]);
    foliage(p, 40, 11, 11, 4, C.MOSS);
  },
  rock: varied((p, { variant }) => {
    shadow(p, 17, 26, 16);
    stone(p, 16, 28, 14, 22, C.STONE, variant);
  }),
  boulder: varied((p, { variant }) => {
    shadow(p, 33, 55, 33);
    stone(p, 34, 58, 29, 54, C.STONE, variant);
    stone(p, 13, 61, 11, 16, C.STONE, variant + 1);
  }),
  stalagmite: (p) => {
    shadow(p, 17, 58, 15);
    p.polygon([4, 59, 10, 38, 14, 12, 17, 12, 22, 42, 27, 59, 15, 62], rounded(C.STONE, 6, 19, 1));
    p.polygon([18, 61, 25, 38, 31, 60], rounded(C.STONE, 19, 12));
  },
  crystal: {
    ...varied((p, { variant }) => crystals(p, 1, variant % 2 ? C.PURPLE : C.GLOW)),
    light: SPRINGLIGHT,
  },
  great_crystal: { draw: (p) => crystals(p, 2.1, C.GLOW), light: { ...SPRINGLIGHT, radius: 140 } },
  ice_spike: (p) => crystals(p, 1.5, C.ICE),
  glow_mushroom: {
    draw: (p) => {
      shadow(p, 16, 58, 14);
      toadstool(p, 16, 60, 17, C.GLOW);
      toadstool(p, 27, 62, 6, C.PURPLE);
    },
    light: SPRINGLIGHT,
  },
  vent: burning((p, { frame }) => {
    p.polygon([1, 29, 9, 14, 23, 14, 31, 29, 16, 32], rounded(C.BASALT, 2, 28, 1));
    p.oval(16, 15, 6, 3, C.FIRE[frame % 2 ? 2 : 3]);
    for (const puff of [0, 12])
      p.oval(16 + puff / 4, 10 - puff - frame * 3, 4 + puff / 6, 3, C.PLASTER[1], 0.5);
  }),
  cave_mouth: (p) => {
    stone(p, 48, 62, 46, 64, C.CRAG, 3);
    arched(p, 31, 22, 34, 42, C.CRAG[0]);
    arched(p, 34, 27, 28, 37, C.INK);
    for (const x of [17, 80]) stone(p, x, 64, 15, 26, C.CRAG, x);
  },
};
