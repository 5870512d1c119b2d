// Every colour of the pictures.

import type { DefenceId } from "../rules/balance";

/** From shadow to highlight. One colour alone is a lamp, which no shadow reaches. */
export type Paint = readonly number[];

export const HULL: Paint = [0x4a5273, 0x76809f, 0xa6afc6, 0xd3d9e6, 0xf5f7fb];
export const STEEL: Paint = [0x1a1f36, 0x2b3252, 0x414a6e, 0x5b668c, 0x7f8ab0];
export const CARGO: Paint = [0x7a2c14, 0xab4717, 0xd9661c, 0xf78f2e, 0xffbb63];
export const PIRATE: Paint = [0x430d1f, 0x6e1426, 0x981d2d, 0xbd2f38, 0xe85c55];
export const SOOT: Paint = [0x120e1a, 0x221a2a, 0x352a3c, 0x4b3d50, 0x6d5b6e];
export const STONE: Paint = [0x2c2535, 0x483b48, 0x6b5a5c, 0x927c71, 0xbba28b];
export const GLASS: Paint = [0x14507a, 0x1c76a8, 0x35a7d6, 0x7fdcf5, 0xd6f8ff];
export const EMBER: Paint = [0xffa32e];
export const BEACON: Paint = [0x6ff0ff];
export const OUTLINE = 0x080a1a;

/** The colour of each defence's turret, shot and arc. */
export const DEFENCE_COLOURS: Record<DefenceId, number> = {
  autocannon: 0xffd84a,
  field: 0x62d0ff,
  laser: 0x55f58b,
  plasma: 0xf065ff,
  flak: 0xff8a4a,
  harpoon: 0x9d9bff,
};

export const DANGER = "#ff5d5d";
export const SHIELD = "#7fdcff";
export const SCRAP = "#ffd45e";
export const WHITE = "#ffffff";

export function channels(colour: number): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

export function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function mix(from: number, to: number, share: number): number {
  const target = channels(to);
  return channels(from).reduce(
    (colour, value, index) =>
      (colour << 8) | Math.round(value + ((target[index] ?? 0) - value) * share),
    0,
  );
}

export function paintOf(colour: number): Paint {
  const shades = [0.68, 0.48, 0.25, 0].map((share) => mix(colour, OUTLINE, share));
  return [...shades, mix(colour, 0xffffff, 0.55)];
}
