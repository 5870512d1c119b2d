// The models of what the ship flies past: rocks, buoys, gates and Stations.

import { Random } from "../../common/arcade/random";
import { BEACON, CARGO, GLASS, HULL, STEEL, STONE } from "./palette";
import { ball, block, drum, faceAt, type Model, pair, type Solid } from "./solids";

export const GATE_RADIUS = 5.5;

export function rockModel(shape: number, radius: number): Model {
  const dice = new Random(shape);
  const dent = () => dice.between(0.74, 1);
  const lumps = [0, 2.1, 4.2].map((angle) => {
    const [x, y] = [Math.cos(angle) * radius * 0.55, Math.sin(angle) * radius * 0.55];
    const size = radius * dice.between(0.35, 0.52);
    return ball(STONE, [x, y, radius * dice.between(-0.2, 0.45)], size, dent);
  });
  return [ball(STONE, [0, 0, 0], radius * 0.95, dent), ...lumps];
}

export const BUOY: Model = [
  drum(HULL, 0, 0, 0.4, [-0.5, -0.1]),
  drum(CARGO, 0, 0, 0.55, [-0.1, 0.15]),
  drum(HULL, 0, 0, 0.12, [0.15, 1.1]),
  ball(BEACON, [0, 0, 1.25], 0.2),
];

/** One side of a ring across the route: 1 is port, which is behind the ship, and -1 in front. */
export function gateHalf(side: number): Model {
  const count = 10;
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [(index / count) * Math.PI, ((index + 1) / count) * Math.PI];
    const isClamp = index % 3 === 0;
    const bulk = isClamp ? 0.5 : 0.3;
    return [
      ringPiece(isClamp ? STEEL : HULL, side, from, to, GATE_RADIUS + 0.4, bulk),
      ringPiece(isClamp ? CARGO : BEACON, side, from, to, GATE_RADIUS - 0.05, 0.15),
    ];
  }).flat();
}

function ringPiece(
  paint: Solid["paint"],
  side: number,
  from: number,
  to: number,
  radius: number,
  half: number,
): Solid {
  const spoke = (angle: number, length: number) =>
    [0, Math.sin(angle) * side * length, Math.cos(angle) * length] as const;
  const middle = (from + to) / 2;
  const faces = [
    faceAt([half, 0, 0], [1, 0, 0]),
    faceAt([-half, 0, 0], [-1, 0, 0]),
    faceAt(spoke(middle, radius + half), spoke(middle, 1)),
    faceAt(spoke(middle, radius - half), spoke(middle, -1)),
    faceAt([0, 0, 0], spoke(from - Math.PI / 2, 1)),
    faceAt([0, 0, 0], spoke(to + Math.PI / 2, 1)),
  ];
  return { faces, paint, centre: spoke(middle, radius), radius: 1.4 };
}

export const STATION: Model = [
  drum(STEEL, 0, 0, 1.2, [-3, 0]),
  drum(HULL, 0, 0, 3, [-0.6, 0.2]),
  drum(GLASS, 0, 0, 2.4, [0.2, 0.7]),
  drum(HULL, 0, 0, 2.6, [0.7, 1.1]),
  drum(CARGO, 0, 0, 1.3, [1.1, 1.5]),
  ball(HULL, [0, 0, 1.6], 1),
  drum(STEEL, 0, 0, 0.1, [2, 4]),
  ball(BEACON, [0, 0, 4], 0.2),
  block(STEEL, [-7, 7], [-0.15, 0.15], [-0.3, 0]),
  ...[-7, -5.1, 3.6, 5.5].flatMap((x) =>
    pair(GLASS, [x, x + 1.5], [0.3, 2.3], [-0.2, -0.1], { ribs: 0.5 }),
  ),
  block(HULL, [-0.5, 0.5], [-5, -2], [-0.6, -0.1], { bevel: 0.1 }),
];
