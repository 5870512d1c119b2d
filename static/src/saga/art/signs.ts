// The small signs drawn over the world. Each has a shape of its own, besides its colour.
import type { Facing } from "../catalogue";
import * as C from "./palette";
import { Picture, remembering } from "./picture";
import { ring, shadow } from "./shapes";

export type Marker = "new_quest" | "waiting" | "enemy" | "secret";

const GLYPHS: Record<Marker, [C.Colour, string[]]> = {
  new_quest: [
    C.GOLD[3],
    [
      "..###..",
      "..###..",
      "..###..",
      "..###..",
      "...#...",
      "...#...",
      ".......",
      "..###..",
      "..###..",
    ],
  ],
  waiting: [
    C.ICE[3],
    [
      ".#####.",
      "##...##",
      "##...##",
      "....##.",
      "...##..",
      "...##..",
      ".......",
      "...##..",
      "...##..",
    ],
  ],
  enemy: [
    C.RED[3],
    [
      "#.....#",
      "##...##",
      ".##.##.",
      "..###..",
      "..###..",
      "###.###",
      ".#...#.",
      "#.#.#.#",
      ".......",
    ],
  ],
  secret: [
    C.GLOW[3],
    [
      "...#...",
      "...#...",
      "..###..",
      ".#####.",
      "#######",
      ".#####.",
      "..###..",
      "...#...",
      "...#...",
    ],
  ],
};

export const markerPicture = remembering((marker: Marker) => {
  const [fill, glyph] = GLYPHS[marker];
  const p = new Picture(17, 20);
  p.rect(1, 3, 15, 11, fill);
  p.rect(3, 1, 11, 15, fill);
  p.rect(2, 2, 13, 13, fill);
  p.polygon([5, 15, 12, 15, 8.5, 20], fill);
  p.rect(5, 4, 7, 9, (x, y) => (glyph[y - 4]?.[x - 5] === "#" ? C.INK : null));
  p.outline(0.85);
  return p;
});

export const arrowPicture = remembering((facing: Facing) => {
  const p = new Picture(32, 32);
  const points = [
    [16, 7],
    [25, 17],
    [20, 17],
    [20, 24],
    [12, 24],
    [12, 17],
    [7, 17],
  ] as const;
  const turn = (x: number, y: number) =>
    ({ up: [x, y], down: [x, 32 - y], left: [y, x], right: [32 - y, x] })[facing];
  p.polygon(
    points.flatMap(([x, y]) => turn(x, y)),
    (_, y) => C.GOLD[y < 16 ? 4 : 3],
  );
  p.outline(0.8);
  return p;
});

export const goalPicture = remembering(() => {
  const p = new Picture(32, 32);
  ring(p, 16, 20, 12, 7, 2, C.PLASTER[4]);
  p.outline(0.6);
  return p;
});

export const shadowPicture = remembering(() => {
  const p = new Picture(32, 32);
  shadow(p, 16, 28, 12, 4);
  return p;
});
