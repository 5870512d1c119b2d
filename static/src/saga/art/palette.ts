// The Saga's one palette. Every ramp runs from a cool shadow to a warm light.

/** 0xRRGGBB. */
export type Colour = number;
export type Ramp = readonly [Colour, Colour, Colour, Colour, Colour];

export const INK = 0x1c1628;
export const GRASS: Ramp = [0x2c5a3c, 0x468848, 0x62a64e, 0x76b656, 0xa6d470];
export const LEAF: Ramp = [0x1b3a36, 0x24573c, 0x357a42, 0x54a04a, 0x8cc85c];
export const MOSS: Ramp = [0x22443a, 0x35653f, 0x467c46, 0x548c4a, 0x7cae5a];
export const PINE: Ramp = [0x14303a, 0x1c4a46, 0x286650, 0x3f8660, 0x6cae78];
export const OLIVE: Ramp = [0x38402c, 0x566434, 0x7a883c, 0xa0a84c, 0xc8c868];
export const STRAW: Ramp = [0x6a4830, 0x9c7438, 0xc4a04c, 0xd8ba60, 0xf0dc90];
export const EARTH: Ramp = [0x5a3c30, 0x8e6844, 0xb8925c, 0xc8a46c, 0xe0c48c];
export const SAND: Ramp = [0x8c6c4c, 0xc0a070, 0xdcc48c, 0xe8d49c, 0xf8ecc0];
export const WOOD: Ramp = [0x3e2830, 0x643e32, 0x8c5c3a, 0xb0804c, 0xd4a868];
export const DRIFTWOOD: Ramp = [0x342c38, 0x54484a, 0x7a6a5e, 0x9c8c76, 0xc0b498];
export const CLAY: Ramp = [0x542830, 0x8a3c34, 0xb85a3c, 0xd87c4c, 0xf0a870];
export const STONE: Ramp = [0x3a3a52, 0x5e6076, 0x868a98, 0xa6aab0, 0xd0d2ca];
export const SANDSTONE: Ramp = [0x4c4048, 0x7c6e68, 0xa49684, 0xbcb098, 0xdcd4b8];
export const CRAG: Ramp = [0x3a2c38, 0x604a48, 0x886c58, 0xa88c6c, 0xccb48c];
export const RUIN: Ramp = [0x2e4044, 0x546c64, 0x7e9484, 0x9cac98, 0xc8d0b4];
export const CAVE: Ramp = [0x201a30, 0x3a3050, 0x584c6c, 0x6c6080, 0x9488a4];
export const BASALT: Ramp = [0x1c1622, 0x342a34, 0x504248, 0x645458, 0x8c7870];
export const PLASTER: Ramp = [0x786c80, 0xb4a8a8, 0xdcd4c4, 0xeee6d4, 0xfffaec];
export const IRON: Ramp = [0x20243a, 0x3c465c, 0x5e6e80, 0x8498a4, 0xc0d0d4];
export const GOLD: Ramp = [0x6c4024, 0xb07420, 0xe4a828, 0xf8d048, 0xfff4a0];
export const WATER: Ramp = [0x24487c, 0x3070ac, 0x3c8cc4, 0x5cacd8, 0xd0f0f4];
export const DEEP: Ramp = [0x1c3464, 0x265894, 0x2c68a4, 0x3c8cc4, 0x88c8e4];
export const SHOAL: Ramp = [0x34708c, 0x4ca0bc, 0x60b4cc, 0x84ccd8, 0xe0f8f4];
export const ICE: Ramp = [0x3c5c9c, 0x6898cc, 0x94c8e8, 0xb4e0f4, 0xecfcff];
export const SNOW: Ramp = [0x7488b8, 0xb4c8e4, 0xdce8f4, 0xecf4fa, 0xffffff];
export const FIRE: Ramp = [0x68182c, 0xc03020, 0xf06420, 0xffa030, 0xffec88];
export const GLOW: Ramp = [0x1c4c6c, 0x2488a0, 0x3cc4c0, 0x80ecd4, 0xe0fff0];
export const GLOW_MOSS: Ramp = [0x183048, 0x205860, 0x2c7874, 0x368880, 0x70d8b4];
export const RED: Ramp = [0x501c34, 0x8c2438, 0xc43c40, 0xe46450, 0xf8a080];
export const PINK: Ramp = [0x68285c, 0xa84080, 0xdc68a0, 0xf498bc, 0xffd0dc];
export const PURPLE: Ramp = [0x302058, 0x50348c, 0x7c54bc, 0xa480dc, 0xd8c0f8];
export const BLUE: Ramp = [0x202858, 0x2c448c, 0x4068bc, 0x6494dc, 0xa4c8f4];
export const TEAL: Ramp = [0x183c48, 0x20646c, 0x30908c, 0x58b8a4, 0xa0e0c4];

export function tone(ramp: Ramp, level: number): Colour {
  return ramp[Math.max(0, Math.min(4, Math.round(level)))] ?? ramp[2];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function css(colour: Colour, alpha = 1): string {
  return `rgb(${colour >> 16} ${(colour >> 8) & 255} ${colour & 255} / ${alpha})`;
}
