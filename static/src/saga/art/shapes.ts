// Solids that many drawings share, all lit from the upper left.
import { hash, noise } from "./materials";
import { FIRE, INK, type Ramp, tone } from "./palette";
import type { Ink, Picture } from "./picture";

/** Everything that moves does so in this many frames. */
export const FRAMES = 4;

export function shadow(p: Picture, cx: number, cy: number, rx: number, ry = rx / 3): void {
  p.oval(cx, cy, rx, ry, INK, 0.26);
}

/** Darkens what is already drawn in a rectangle. */
export function shade(
  p: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
  depth = 0.25,
): void {
  p.rect(x, y, width, height, (u, v) => (p.alphaAt(u, v) === 1 ? INK : null), depth);
}

export function ball(p: Picture, cx: number, cy: number, rx: number, ry: number, ramp: Ramp): void {
  p.oval(cx, cy, rx, ry, (x, y) =>
    tone(ramp, 3.9 - 1.9 * Math.hypot((x - cx) / rx + 0.4, (y - cy) / ry + 0.5)),
  );
}

/** The shading of an upright cylinder that spans `width` from `left`. */
export function rounded(ramp: Ramp, left: number, width: number, roughness = 0): Ink {
  return (x, y) =>
    tone(
      ramp,
      3.5 - Math.abs((x + 0.5 - left) / width - 0.28) * 3.6 + (noise(x, y, 2, 8) - 0.5) * roughness,
    );
}

export function post(
  p: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
  ramp: Ramp,
): void {
  p.rect(x, y, width, height, rounded(ramp, x, width));
}

/** A cylinder seen from above and in front; `y` is the centre of its lid. */
export function drum(
  p: Picture,
  cx: number,
  y: number,
  radius: number,
  height: number,
  ramp: Ramp,
  side: Ink = rounded(ramp, cx - radius, radius * 2),
): void {
  p.oval(cx, y + height, radius, radius * 0.45, side);
  p.rect(cx - radius, y, radius * 2, height, side);
  p.oval(cx, y, radius, radius * 0.45, ramp[4]);
  p.oval(cx, y, radius - 1, radius * 0.45 - 1, ramp[3]);
}

export function panel(
  p: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
  ramp: Ramp,
  face: Ink = ramp[2],
): void {
  p.rect(x, y, width, height, ramp[1]);
  p.rect(x, y, width - 1, height - 1, ramp[3]);
  p.rect(x + 1, y + 1, width - 2, height - 2, face);
}

/** A box whose top takes the first `depth` rows. */
export function block(
  p: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
  depth: number,
  ramp: Ramp,
  front: Ink = ramp[2],
): void {
  panel(p, x, y + depth, width, height - depth, ramp, front);
  p.rect(x, y, width, depth, ramp[3]);
  p.rect(x, y + depth - 1, width, 1, ramp[4]);
  shade(p, x, y + depth, width, 2);
}

export function arched(
  p: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
  ink: Ink,
): void {
  const rise = Math.min(width / 2, height / 2);
  p.oval(x + width / 2, y + rise, width / 2, rise, ink);
  p.rect(x, y + rise, width, height - rise, ink);
}

/** A mass of leaves, built of clumps so that each catches its own light. */
export function foliage(
  p: Picture,
  cx: number,
  cy: number,
  rx: number,
  ry: number,
  ramp: Ramp,
  seed = 0,
): void {
  const size = Math.min(10, Math.max(5, rx / 3));
  p.oval(cx, cy + 1, rx - 3, ry - 2, ramp[0]);
  for (let row = 0, y = cy + ry - size * 0.8; y > cy - ry + size * 0.4; row++, y -= size * 0.85) {
    const reach = Math.max(0, rx * Math.sqrt(Math.max(0, 1 - ((y - cy) / ry) ** 2)) - size * 0.8);
    const count = Math.round((reach * 2) / (size * 1.3));
    for (let index = 0; index <= count; index++) {
      const u = cx + (count ? (index / count) * 2 - 1 : 0) * reach + hash(index, row, seed) * 4 - 2;
      const v = y + hash(row, index, seed + 9) * 5 - 2.5;
      const light = 2.15 - ((u - cx) / rx) * 0.6 - ((v - cy) / ry) * 1.15;
      p.oval(u, v, size + 1, size, (px, py) => {
        const [dx, dy] = [(px - u) / size, (py - v) / size];
        const leaf = noise(px + py, py, 4, 2, seed) - 0.5;
        if (Math.hypot(dx, dy) + leaf * 0.5 > 0.92) return null;
        return tone(ramp, light - dx * 0.4 - dy * 1.1 + leaf * 1.2);
      });
    }
  }
}

export function stone(
  p: Picture,
  cx: number,
  base: number,
  rx: number,
  height: number,
  ramp: Ramp,
  seed = 0,
): void {
  const at = (across: number, up: number) => [
    cx + rx * (across + (hash(across * 10, up * 10, seed) - 0.5) * 0.2),
    base - height * (up + (hash(up * 10, across * 10, seed) - 0.5) * 0.14),
  ];
  const face =
    (level: number): Ink =>
    (x, y) =>
      tone(ramp, level + (noise(x, y, 4, 2, seed) - 0.5) * 1.3);
  const [left, peak, right, nose] = [at(-0.8, 0.7), at(-0.2, 1), at(0.6, 0.9), at(0.2, 0.55)];
  p.polygon([...at(-1, 0.2), ...left, ...nose, ...at(0.4, 0), ...at(-0.6, 0)], face(2));
  p.polygon([...nose, ...right, ...at(1, 0.4), ...at(0.9, 0.1), ...at(0.4, 0)], face(1));
  p.polygon([...left, ...peak, ...right, ...nose], face(3));
  p.line(left[0] ?? 0, left[1] ?? 0, nose[0] ?? 0, nose[1] ?? 0, ramp[4]);
}

export function shard(
  p: Picture,
  x: number,
  base: number,
  half: number,
  height: number,
  lean: number,
  ramp: Ramp,
): void {
  const [tipX, tipY, neck] = [x + lean, base - height, base - height + half * 1.6];
  p.polygon([x - half * 0.7, base, tipX - half, neck, tipX, tipY, x, base + 1], ramp[3]);
  p.polygon([x, base + 1, tipX, tipY, tipX + half, neck, x + half * 0.7, base], ramp[1]);
  p.polygon(
    [x - 1, base, tipX - 1, neck + 2, tipX + half / 2, neck + 2, x + half / 3, base],
    ramp[2],
  );
  p.line(tipX - 1, tipY + 2, tipX - half + 1, neck, ramp[4]);
}

export function flame(p: Picture, cx: number, base: number, size: number, frame: number): void {
  const sway = [0, 1.5, 0, -1.5][frame] ?? 0;
  for (const level of [2, 3, 4]) {
    const radius = (size * (5.2 - level)) / 3.2;
    const tip = base - radius * (2.8 + (frame % 2) * 0.4);
    p.oval(cx, base - radius * 0.8, radius, radius * 0.8, tone(FIRE, level));
    p.polygon(
      [cx - radius, base - radius, cx + sway, tip, cx + radius, base - radius],
      tone(FIRE, level),
    );
  }
}

export function blossom(p: Picture, x: number, y: number, ramp: Ramp, heart = FIRE[4]): void {
  p.rect(x - 1, y - 2, 3, 5, ramp[3]);
  p.rect(x - 2, y - 1, 5, 3, ramp[3]);
  p.rect(x - 1, y + 2, 3, 1, ramp[1]);
  p.dot(x - 1, y - 1, ramp[4]);
  p.dot(x, y, heart);
}

/** A fan of blades of grass. */
export function tuft(p: Picture, x: number, base: number, height: number, ramp: Ramp): void {
  for (const lean of [-8, 8, -4, 4, 0]) {
    const tall = height - Math.abs(lean) * 0.9;
    const lit: Ink = (_, y) => tone(ramp, 0.6 + ((base - y) / tall) * 3.8 - (lean > 0 ? 0.5 : 0));
    p.polygon([x + lean / 3 - 2.5, base, x + lean, base - tall - 2, x + lean / 3 + 2.5, base], lit);
  }
}

export function spokes(
  p: Picture,
  cx: number,
  cy: number,
  from: number,
  to: number,
  count: number,
  turn: number,
  ink: Ink,
  thickness: number,
): void {
  for (let index = 0; index < count; index++) {
    const angle = ((index + turn) / count) * 2 * Math.PI;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    p.line(cx + dx * from, cy + dy * from, cx + dx * to, cy + dy * to, ink, thickness);
  }
}

export function ring(
  p: Picture,
  cx: number,
  cy: number,
  rx: number,
  ry: number,
  width: number,
  ink: Ink,
): void {
  p.oval(cx, cy, rx, ry, (x, y) => {
    if (Math.hypot((x + 0.5 - cx) / (rx - width), (y + 0.5 - cy) / (ry - width)) < 1) return null;
    return typeof ink === "number" ? ink : ink(x, y);
  });
}

/** Calls `draw` at scattered points of a rectangle, from the top down. */
export function scatter(
  count: number,
  [left, top, width, height]: readonly [number, number, number, number],
  seed: number,
  draw: (x: number, y: number, index: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const across = (index * 0.618 + hash(seed, 0) + hash(index, seed) * 0.15) % 1;
    draw(
      Math.round(left + across * width),
      Math.round(top + ((index + 0.5) / count) * height),
      index,
    );
  }
}
