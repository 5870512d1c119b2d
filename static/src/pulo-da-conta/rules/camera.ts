// How much of the world a screen shows, and where the camera belongs. Heights grow upwards.
import { NARROWEST } from "./tower";

/** Room for a number and a creature above the second row, and for a bar below the lowest. */
const ABOVE = 40;
const BELOW = 24;
const UNDER_BASE = 58;
/** How far down the screen the creature stands. */
const STANDING_LINE = 0.52;

/** In CSS pixels. */
export interface Screen {
  width: number;
  height: number;
  /** What the question and the scores cover at the top. */
  header: number;
  /** What the hint and the touch buttons cover at the bottom, and the buttons' part of it. */
  footer: number;
  buttons: number;
}

/** In the world's pixels, each of which is `scale` CSS pixels. */
export interface View extends Omit<Screen, "buttons"> {
  scale: number;
}

/** Shrinks the world until the two rows above the creature, and the one below, fit. */
export function viewOf(screen: Screen, rowSpacing: number): View {
  const clear = Math.max(screen.height - screen.header - screen.buttons, 1);
  const across = Math.max(screen.width, 1);
  const scale = Math.min(1, across / NARROWEST, clear / (ABOVE + 3 * rowSpacing + BELOW));
  return {
    scale,
    width: across / scale,
    height: screen.height / scale,
    header: screen.header / scale,
    footer: screen.footer / scale,
  };
}

/** The height of the view's bottom edge for a creature that stands at `height`. */
export function cameraFor(height: number, view: View, rowSpacing: number): number {
  const fromTop = Math.max(view.header + ABOVE + 2 * rowSpacing, view.height * STANDING_LINE);
  return Math.max(height + fromTop - view.height, -view.footer - UNDER_BASE);
}
