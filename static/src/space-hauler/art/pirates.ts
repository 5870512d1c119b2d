// The models of the pirates.

import type { Vessel } from "../flight/state";
import { EMBER, PIRATE, SOOT } from "./palette";
import { ball, block, drum, type Model, pair } from "./solids";

export const PIRATE_MODELS: Record<Vessel["kind"] | "saboteur", Model> = {
  fighter: [
    block(PIRATE, [-0.7, 1.1], [-0.36, 0.36], [-0.15, 0.25], { nose: 0.15 }),
    block(SOOT, [-0.7, 0], [-0.8, 0.8], [-0.08, 0.06], { nose: 0.4 }),
    ...pair(PIRATE, [-0.85, 0.45], [0.62, 0.92], [-0.12, 0.16], { nose: 0.3 }),
    block(EMBER, [-0.1, 0.35], [-0.11, 0.11], [0.2, 0.32]),
    block(EMBER, [-0.9, -0.7], [-0.18, 0.18], [-0.08, 0.18]),
  ],
  drone: [
    ball(PIRATE, [0, 0, 0], 0.5),
    block(SOOT, [-0.14, 0.14], [-0.85, 0.85], [-0.1, 0.1]),
    block(SOOT, [0.3, 1], [-0.2, 0.2], [-0.12, 0.12], { nose: 0.1 }),
    drum(EMBER, 0, 0, 0.24, [0.3, 0.6]),
    ...pair(EMBER, [-0.14, 0.14], [0.75, 0.95], [-0.12, 0.12]),
  ],
  boarder: [
    block(PIRATE, [-1.1, 0.7], [-0.68, 0.68], [-0.35, 0.45], { bevel: 0.2, ribs: 0.5 }),
    block(SOOT, [-0.8, 0.1], [-0.36, 0.36], [0.4, 0.72]),
    block(EMBER, [0.1, 0.25], [-0.3, 0.3], [0.45, 0.66]),
    ...pair(SOOT, [0, 1.2], [0.62, 0.95], [-0.2, 0.2]),
    ...pair(PIRATE, [1.1, 1.6], [0.35, 0.95], [-0.2, 0.2], { nose: 0.15 }),
    ...pair(EMBER, [-1.28, -1.1], [0.15, 0.5], [-0.15, 0.2]),
  ],
  cruiser: [
    block(PIRATE, [-3, 0.8], [-1.35, 1.35], [-0.7, 0.5], { bevel: 0.3, ribs: 0.9 }),
    block(PIRATE, [0.8, 4], [-1.35, 1.35], [-0.7, 0.5], { nose: 0.1, slope: 0.55 }),
    block(SOOT, [-2.4, -0.2], [-2.6, 2.6], [-0.35, -0.05], { nose: 0.7 }),
    ...pair(PIRATE, [-3, 1.8], [2.05, 2.95], [-0.5, 0.25], { nose: 0.2, ribs: 1.2 }),
    ...pair(EMBER, [-3.2, -3], [2.25, 2.75], [-0.35, 0.1]),
    block(SOOT, [-2.6, 0.4], [-0.8, 0.8], [0.5, 1], { nose: 0.6 }),
    block(PIRATE, [-2.3, -1.1], [-0.55, 0.55], [1, 1.75], { nose: 0.7 }),
    block(EMBER, [-2.34, -1.05], [-0.6, 0.6], [1.35, 1.5], { nose: 0.7 }),
    drum(SOOT, 1.3, 0, 0.5, [0.2, 0.8]),
    ...pair(SOOT, [1.4, 3], [0.1, 0.3], [0.55, 0.75]),
    ...pair(SOOT, [-3.6, -3], [0.2, 1.1], [-0.55, 0.35], { bevel: 0.22 }),
    ...pair(EMBER, [-3.72, -3.6], [0.38, 0.92], [-0.38, 0.18]),
    ...[-2.2, -1.2, -0.2].flatMap((x) => pair(EMBER, [x, x + 0.3], [1.25, 1.4], [0, 0.2])),
  ],
  saboteur: [
    ...pair(SOOT, [-0.12, 0.12], [0.05, 0.27], [0.4, 0.8]),
    block(PIRATE, [-0.2, 0.2], [-0.36, 0.36], [0.8, 1.35]),
    ball(SOOT, [0, 0, 1.6], 0.28),
    block(EMBER, [0.1, 0.32], [-0.18, 0.18], [1.52, 1.68]),
  ],
};
