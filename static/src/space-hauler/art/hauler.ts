// The models of the player's ship, its fittings and its defences.

import { type DefenceId, HARDPOINTS, type UpgradeId } from "../rules/balance";
import { hasHardpoint, podOf } from "../rules/figures";
import type { Run } from "../rules/run";
import { BEACON, CARGO, DEFENCE_COLOURS, GLASS, HULL, paintOf, STEEL } from "./palette";
import { ball, block, drum, type Model, pair, type Solid } from "./solids";

export const NOZZLES = [
  { x: -4.7, y: 0.85, z: -0.55 },
  { x: -4.7, y: -0.85, z: -0.55 },
];

const FRAME: Model = [
  block(HULL, [-3.8, 2.2], [-1.15, 1.15], [-1.1, -0.1], { bevel: 0.2, ribs: 1.5 }),
  block(HULL, [2.2, 4.5], [-1.15, 1.15], [-1.1, -0.1], { nose: 0.35, bevel: 0.2 }),
  block(CARGO, [3.85, 4.1], [-0.5, 0.5], [-0.5, -0.06]),
  block(STEEL, [-3, 3], [-0.7, 0.7], [-1.5, -1]),
  ...pair(HULL, [-2, 2], [1, 1.9], [-0.75, -0.12], { bevel: 0.15 }),
  ...pair(CARGO, [-0.35, 0.35], [1.2, 1.95], [-0.6, -0.1]),
  ...pair(HULL, [-4.2, -2.4], [0.35, 1.4], [-1.1, -0.05], { bevel: 0.3 }),
  ...pair(STEEL, [-4.65, -4.2], [0.42, 1.33], [-1, -0.12], { bevel: 0.26 }),
  ...pair(BEACON, [-4.7, -4.6], [0.62, 1.13], [-0.8, -0.32], { bevel: 0.12 }),
  ...[-2.3, -1.2, -0.1].map((x) =>
    block(CARGO, [x, x + 0.85], [-0.62, 0.62], [-0.1, 0.7], { ribs: 0.55 }),
  ),
  block(HULL, [1.05, 2.3], [-0.6, 0.6], [-0.1, 0.45], { nose: 0.75 }),
  block(GLASS, [1.15, 2.2], [-0.52, 0.52], [0.45, 0.78], { nose: 0.7 }),
  block(HULL, [1.05, 1.85], [-0.56, 0.56], [0.78, 0.92]),
];

export function haulerModel(run: Pick<Run, "balance" | "upgrades">): Model {
  const { plating, shield, pilot } = run.upgrades;
  const parts = [...FRAME];
  for (const id of HARDPOINTS.filter((each) => hasHardpoint(run, each))) {
    const { x, y } = run.balance.hardpoints[id];
    parts.push(drum(STEEL, x, y, 0.5, [-0.3, 0]));
    if (podOf(id)) parts.push(...podAt(x, y));
  }
  for (let plate = 0; plate < Math.min(plating, 5); plate++) {
    const x = 1.25 - plate * 0.8;
    parts.push(...pair(STEEL, [x, x + 0.7], [1.85, 2.08], [-0.9, -0.15]));
  }
  if (shield > 0) parts.push(ball(GLASS, [-0.7, 0, 0.8], 0.25 + Math.min(shield, 3) * 0.06));
  if (pilot > 0) parts.push(...pair(CARGO, [2.5, 3.7], [0.7, 1.5], [-0.8, -0.6], { nose: 0.1 }));
  return parts;
}

function podAt(x: number, y: number): Solid[] {
  return [
    block(STEEL, [x - 0.25, x + 0.25], [Math.min(0, y), Math.max(0, y)], [-0.7, -0.4]),
    block(HULL, [x - 0.8, x + 0.9], [y - 0.6, y + 0.6], [-0.85, -0.12], { bevel: 0.2 }),
    block(CARGO, [x - 0.95, x - 0.8], [y - 0.4, y + 0.4], [-0.7, -0.25]),
  ];
}

/** Each has its own colour and its own outline. */
export function turretModel(id: DefenceId): Model {
  const paint = paintOf(DEFENCE_COLOURS[id]);
  const lamp = [DEFENCE_COLOURS[id]];
  const tops: Record<DefenceId, Model> = {
    autocannon: [
      block(paint, [-0.45, 0.35], [-0.38, 0.38], [0.15, 0.62], { bevel: 0.1 }),
      ...pair(STEEL, [0.3, 1.15], [0.08, 0.27], [0.3, 0.5]),
    ],
    field: [
      drum(HULL, 0, 0, 0.14, [0.1, 0.8]),
      drum(paint, 0, 0, 0.36, [0.35, 0.47]),
      ball(paint, [0, 0, 0.95], 0.3),
    ],
    laser: [
      block(paint, [-0.5, 0.4], [-0.3, 0.3], [0.15, 0.65], { nose: 0.6 }),
      block(HULL, [0.3, 1.1], [-0.1, 0.1], [0.32, 0.52]),
      block(lamp, [1.05, 1.3], [-0.14, 0.14], [0.28, 0.56]),
    ],
    plasma: [
      ball(paint, [-0.15, 0, 0.48], 0.42),
      block(STEEL, [0.1, 0.8], [-0.42, 0.42], [0.25, 0.62], { tail: 0.3 }),
      block(lamp, [0.78, 0.9], [-0.38, 0.38], [0.28, 0.6]),
    ],
    flak: [
      block(paint, [-0.5, 0.25], [-0.46, 0.46], [0.15, 0.7]),
      block(STEEL, [0.1, 0.8], [-0.27, 0.27], [0.3, 0.84], { bevel: 0.14 }),
      block(paint, [0.75, 0.95], [-0.33, 0.33], [0.24, 0.9], { bevel: 0.18 }),
    ],
    harpoon: [
      block(paint, [-0.5, 0.4], [-0.22, 0.22], [0.15, 0.55]),
      block(paint, [0.15, 0.4], [-0.65, 0.65], [0.3, 0.52]),
      block(HULL, [0, 1], [-0.07, 0.07], [0.5, 0.64]),
      block(HULL, [0.85, 1.45], [-0.28, 0.28], [0.48, 0.66], { nose: 0.05 }),
    ],
  };
  return [drum(STEEL, 0, 0, 0.4, [0, 0.2]), ...tops[id]];
}

export const UPGRADE_MODELS: Record<UpgradeId, Model> = {
  plating: [0, 1, 2].map((layer) =>
    block(layer === 2 ? HULL : STEEL, [-0.7, 0.7], [-0.7, 0.7], [layer / 3, layer / 3 + 0.2]),
  ),
  shield: [drum(HULL, 0, 0, 0.7, [0, 0.3]), ball(GLASS, [0, 0, 0.6], 0.6)],
  pilot: [ball(CARGO, [0, 0, 0.6], 0.75), ball(GLASS, [-0.12, -0.3, 0.66], 0.55)],
  front_pod: [...podAt(0, 0), drum(STEEL, 0.3, 0, 0.4, [-0.3, 0])],
  rear_pod: [...podAt(0, 0), drum(STEEL, -0.3, 0, 0.4, [-0.3, 0])],
};
