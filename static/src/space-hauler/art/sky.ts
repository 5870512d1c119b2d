// Nebulae and planets, dithered from noise.

import { Random } from "../../common/arcade/random";
import { mix } from "./palette";
import { paintPixels } from "./raster";

const NIGHT = 0x070b1e;
export const NEBULA_SIZE = 320;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Rounds up or down in a fixed pattern, which reads as the shade in between. */
function dither(value: number, column: number, row: number): number {
  return Math.floor(value + (BAYER[(row % 4) * 4 + (column % 4)] ?? 0) / 16);
}

/** Cloudy values around 0.5, which repeat every 1 in both directions. */
function noise(seed: number): (x: number, y: number) => number {
  const dice = new Random(seed);
  const lattice = Float32Array.from({ length: 32 * 32 }, () => dice.next());
  const ease = (share: number) => share * share * (3 - 2 * share);
  return (x, y) => {
    let sum = 0;
    for (let cells = 4; cells <= 32; cells *= 2) {
      const [column, row] = [Math.floor(x * cells), Math.floor(y * cells)];
      const [across, down] = [ease(x * cells - column), ease(y * cells - row)];
      const at = (right: number, below: number) =>
        lattice[((row + below) % cells) * 32 + ((column + right) % cells)] ?? 0;
      const upper = at(0, 0) + (at(1, 0) - at(0, 0)) * across;
      const lower = at(0, 1) + (at(1, 1) - at(0, 1)) * across;
      sum += ((upper + (lower - upper) * down) * 2.13) / cells;
    }
    return sum;
  };
}

/** An opaque tile. */
export function paintNebula(tint: number): HTMLCanvasElement {
  const cloud = noise(tint);
  const shades = [0, 0.1, 0.2, 0.32, 0.46, 0.62].map((share) => mix(NIGHT, tint, share));
  return paintPixels(NEBULA_SIZE, NEBULA_SIZE, (column, row) => {
    const density = (cloud(column / NEBULA_SIZE, row / NEBULA_SIZE) - 0.4) * 11;
    return shades[Math.max(0, Math.min(shades.length - 1, dither(density, column, row)))];
  });
}

export interface Planet {
  radius: number;
  low: number;
  high: number;
  /** A gas giant has bands and a ring, and any other has seas. */
  isGiant: boolean;
  /** How far it is faded into the night, so that it never competes with a threat. */
  haze: number;
}

export function paintPlanet({ radius, low, high, isGiant, haze }: Planet): HTMLCanvasElement {
  const ground = noise(low);
  const half = Math.ceil(radius * (isGiant ? 1.8 : 1.06));
  return paintPixels(half * 2, half * 2, (column, row) => {
    const [x, y] = [(column + 0.5 - half) / radius, (row + 0.5 - half) / radius];
    const [out, tilted] = [Math.hypot(x, y), y + x * 0.3];
    const orbit = Math.hypot(x, tilted * 3.6);
    if (isGiant && orbit > 1.3 && orbit < 1.75 && (out > 1 || tilted > 0)) {
      return mix(high, NIGHT, haze + (Math.floor(orbit * 14) % 3) * 0.1);
    }
    if (out > 1) return out < 1.04 && x + y < 0.3 ? mix(low, NIGHT, 0.72) : undefined;

    const z = Math.sqrt(1 - out * out);
    const height = ground(1 + x / (2 + z), 1 + y / (2 + z));
    const land = isGiant ? Math.sin(tilted * 11 + height * 7) / 2 + 0.5 : (height - 0.5) * 14;
    const surface = mix(low, high, Math.max(0, Math.min(1, Math.round(land * 2) / 2)));
    const lit = dither(Math.max(0, z * 0.55 - x * 0.55 - y * 0.6) * 5, column, row) / 5;
    return mix(surface, NIGHT, 1 - (1 - haze) * (0.14 + 0.86 * Math.min(1, lit)));
  });
}
