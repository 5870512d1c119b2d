// What a prop's art consists of.
import type { Colour } from "../palette";
import type { Picture } from "../picture";

export interface Pose {
  frame: number;
  /** Differs from place to place, so that no two neighbours are twins. */
  variant: number;
}

/** Draws within the footprint, whose top left corner is the origin. The outline comes after. */
export type Draw = (p: Picture, pose: Pose) => void;

export interface PropArt {
  draw: Draw;
  moves?: boolean;
  varies?: boolean;
  /** It lights its surroundings in dark moods. */
  light?: { colour: Colour; radius: number };
}

export type PropArts = Record<string, Draw | PropArt>;

export const FIRELIGHT = { colour: 0xffb868, radius: 104 };
export const SPRINGLIGHT = { colour: 0x78e8e0, radius: 88 };

export function varied(draw: Draw): PropArt {
  return { draw, varies: true };
}

export function burning(draw: Draw): PropArt {
  return { draw, moves: true, light: FIRELIGHT };
}
