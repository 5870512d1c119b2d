// Surfaces, as a colour for each point. Those that terrains use repeat every `PERIOD` pixels.
import { mix, type Ramp, tone } from "./palette";
import type { Material } from "./picture";

export const PERIOD = 256;

/** From 0 up to 1, and always the same for the same point. */
export function hash(x: number, y: number, seed = 0): number {
  let mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed + 1, 1442695041);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Smooth hills, about `wide` by `tall` pixels each. Sizes are powers of two. */
export function noise(x: number, y: number, wide: number, tall = wide, seed = 0): number {
  const column = Math.floor(x / wide);
  const row = Math.floor(y / tall);
  const corner = (dx: number, dy: number) =>
    hash((column + dx) & (PERIOD / wide - 1), (row + dy) & (PERIOD / tall - 1), seed);
  const across = ease(x / wide - column);
  const down = ease(y / tall - row);
  const top = corner(0, 0) * (1 - across) + corner(1, 0) * across;
  return top * (1 - down) + (corner(0, 1) * (1 - across) + corner(1, 1) * across) * down;
}

export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Marks, as rows of tones, scattered over a surface. */
const MARKS = {
  blades: ["4...4", "1.4.1", ".111."],
  grit: [".44.", "4331", ".11."],
  ripples: [".444.", "1...1"],
  sparks: [".4.", "444", ".4."],
};

export function soil(ramp: Ramp, marks: keyof typeof MARKS, density = 0.4): Material {
  return (x, y) => {
    const [column, row] = [x >> 4, y >> 4];
    if (hash(column, row, 1) < density) {
      const line = MARKS[marks][(y & 15) - Math.floor(hash(column, row, 2) * 13)];
      const mark = line?.[(x & 15) - Math.floor(hash(column, row, 3) * 11)];
      if (mark && mark !== ".") return tone(ramp, Number(mark));
    }
    const grain = marks === "blades" ? noise(x, y, 2, 4) : noise(x, y, 4, 2);
    const light = noise(x, y, 64, 32) * 0.35 + noise(x, y, 16) * 0.3 + grain * 0.35;
    return mix(ramp[2], ramp[3], light > 0.63 ? 0.9 : light > 0.45 ? 0.5 : 0.15);
  };
}

/** Irregular stones, each lit from above. `gaps` of them are missing, and show `between`. */
export function cobbles(
  ramp: Ramp,
  wide: number,
  tall: number,
  between?: Material,
  gaps = 0,
): Material {
  return (x, y) => {
    let [nearest, second, stone, slope] = [9, 9, 0, 0];
    for (let index = 0; index < 9; index++) {
      const column = Math.floor(x / wide) + (index % 3) - 1;
      const row = Math.floor(y / tall) + Math.floor(index / 3) - 1;
      const [u, v] = [column & (PERIOD / wide - 1), row & (PERIOD / tall - 1)];
      const dx = x / wide - column - 0.15 - hash(u, v, 4) * 0.7;
      const dy = y / tall - row - 0.15 - hash(u, v, 5) * 0.7;
      const distance = Math.sqrt(dx * dx + dy * dy);
      second = Math.min(second, Math.max(distance, nearest));
      if (distance < nearest) [nearest, stone, slope] = [distance, hash(u, v, 6), dy + dx * 0.6];
    }
    const edge = (second - nearest) * Math.min(wide, tall);
    if (edge < 1.1 || stone < gaps) return between ? between(x, y) : ramp[1];
    if (edge < 3 && slope < -0.3) return stone > 0.6 ? ramp[4] : ramp[3];
    return stone > 0.6 && slope < 0.35 ? ramp[3] : ramp[2];
  };
}

/** Rocks heaped one before another, which nobody takes for a path. */
export function boulders(ramp: Ramp): Material {
  return (x, y) => {
    for (let row = (y >> 4) + 1; row >= (y >> 4) - 1; row--) {
      for (let column = (x >> 5) - 1; column <= (x >> 5) + 1; column++) {
        const chance = (seed: number) => hash(column & 7, row & 15, seed);
        const dx = (x - (column + (row & 1) / 2) * 32 - chance(1) * 14) / (16 + chance(3) * 9);
        const dy = (y - row * 16 - chance(2) * 10) / (12 + chance(4) * 4);
        const out = Math.max(Math.abs(dx), Math.abs(dy), (Math.abs(dx) + Math.abs(dy)) * 0.72);
        if (out > 1) continue;
        if (out > 0.93) return ramp[0];
        const facet = dx > 0.35 + dy * 0.3 ? 1.3 : dy < -0.3 - dx * 0.3 ? 3.1 : 2.1;
        return tone(ramp, facet + (noise(x, y, 4, 2) - 0.5) * 1.1);
      }
    }
    return ramp[0];
  };
}

export function bricks(ramp: Ramp, wide = 16, tall = 8, stagger = wide / 2): Material {
  return (x, y) => {
    const row = Math.floor(y / tall);
    const along = x + (row & 1) * stagger;
    const [u, v] = [wrap(along, wide), wrap(y, tall)];
    if (u === 0 || v === tall - 1) return ramp[1];
    const pale = hash(Math.floor(wrap(along, PERIOD) / wide), row, 7) > 0.55 ? 1 : 0;
    const worn = hash(x >> 1, y, 8) < 0.04;
    return tone(ramp, 2 + pale + (v === 0 ? 1 : 0) - (worn ? pale : 0));
  };
}

export function planks(ramp: Ramp, width = 8): Material {
  return (x, y) => {
    const row = Math.floor(y / width);
    const along = x + Math.floor(hash(row, 0) * 64);
    if (wrap(y, width) === width - 1 || wrap(along, 64) === 0) return ramp[1];
    const grain = noise(along, y, 16, 1) > 0.82;
    return hash((along >> 6) & 3, row) > 0.3 !== grain ? ramp[3] : ramp[2];
  };
}

export function turned(material: Material): Material {
  return (x, y) => material(y, x);
}

export function plaster(ramp: Ramp): Material {
  return (x, y) => (noise(x, y, 8, 4) * 0.7 + hash(x, y) * 0.3 > 0.72 ? ramp[2] : ramp[3]);
}

export function thatch(ramp: Ramp): Material {
  return (x, y) => {
    const down = wrap(y + Math.floor(hash(x >> 1, 0) * 3), 11);
    if (down === 10) return ramp[1];
    return tone(ramp, 2 + down / 9 + (noise(x, y, 1, 8) - 0.5) * 1.7);
  };
}

export function roofTiles(ramp: Ramp): Material {
  return (x, y) => {
    const across = wrap(x, 6);
    const down = wrap(y - (across === 2 || across === 3 ? 1 : 0), 8);
    const faded = hash(Math.floor(x / 6), y >> 3) > 0.8 ? 1 : 0;
    if (across === 5 || down === 7) return ramp[1];
    return tone(ramp, (across === 1 || across === 2 ? 3 : 2) + faded);
  };
}

export function stripes(first: Ramp, second: Ramp, width = 8): Material {
  return (x) => (wrap(Math.floor(x / width), 2) ? second[3] : first[2]);
}

/** `phase` runs from 0 to 1 and round again. */
export function waves(ramp: Ramp, phase: number): Material {
  return (x, y) => {
    const sway = Math.sin((phase + y / 32) * 2 * Math.PI) * 2;
    const swell = noise(x + sway, y, 16, 4, 9);
    const glint =
      noise(x, y, 8, 1, 10) + Math.sin((phase + noise(x, y, 32) * 3) * 2 * Math.PI) * 0.06;
    if (glint > 0.93 && swell > 0.6) return ramp[4];
    if (swell > 0.79) return ramp[3];
    return swell < 0.17 ? ramp[1] : ramp[2];
  };
}

export function falling(ramp: Ramp, phase: number): Material {
  return (x, y) => {
    const streak = wrap(y / 32 - phase + hash(x >> 1, 0), 1);
    return tone(ramp, 1.6 + streak * 1.5 + hash(x >> 1, 1) * 0.9);
  };
}

export function molten(ramp: Ramp, phase: number): Material {
  return (x, y) => {
    const turn = phase * 2 * Math.PI;
    const flow = noise(x + Math.sin(turn + y / 10.186) * 2, y + Math.cos(turn), 16, 16, 11);
    return tone(ramp, 3.8 - Math.abs(flow - 0.5) * 8 + (noise(x, y, 4) - 0.5));
  };
}
