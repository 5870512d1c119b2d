// The light and the air of each mood of the catalogue.
import type { Colour } from "./palette";

export interface Air {
  colour: Colour;
  /** How many specks fill 100,000 pixels. */
  density: number;
  size: readonly [number, number];
  /** Pixels a second. */
  drift: readonly [number, number];
  twinkles?: boolean;
}

export interface Mood {
  /** Multiplies every colour. */
  tint?: Colour;
  /** Lamps, fires and the party cast light. */
  dark?: boolean;
  haze?: Colour;
  air?: Air;
}

const motes = (colour: Colour, density: number, rise = 5): Air => ({
  colour,
  density,
  size: [2, 2],
  drift: [4, -rise],
  twinkles: true,
});

export const MOOD_LOOKS: Record<string, Mood> = {
  day: {},
  dawn: { tint: 0xffeadc, haze: 0xfff0e4, air: motes(0xffffff, 7, 1) },
  dusk: { tint: 0xe8b4a0, dark: true },
  night: { tint: 0x6470b4, dark: true, air: motes(0xe4ff88, 6) },
  forest: { tint: 0xd4e8d0, air: { colour: 0xb8d860, density: 4, size: [3, 2], drift: [14, 18] } },
  mist: { tint: 0xd4dce8, haze: 0xe8f0f8 },
  rain: { tint: 0xa8b4d0, air: { colour: 0xc8dcf4, density: 45, size: [1, 8], drift: [-30, 330] } },
  heat: { tint: 0xffe8c0, air: { colour: 0xf0dc90, density: 6, size: [3, 1], drift: [70, 4] } },
  snow: { tint: 0xe4ecff, air: { colour: 0xffffff, density: 45, size: [2, 2], drift: [-22, 38] } },
  embers: { tint: 0xe8b0a4, dark: true, air: motes(0xffa030, 16, 26) },
  indoors: { tint: 0xecdcc8, dark: true },
  cave: { tint: 0x8884b4, dark: true },
  glow: { tint: 0xa8c0e8, dark: true, air: motes(0xa8ffe8, 14, 10) },
};
