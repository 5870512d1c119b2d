// Turns a controller's state, frame by frame, into presses and steps.
import type { Way } from "./spatial";

/** The standard layout, by an Xbox controller's names. */
const BUTTONS = { a: 0, b: 1, x: 2, y: 3, rb: 5, select: 8, start: 9 } as const;
const CROSS: Record<Way, number> = { up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.5;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 130;

export type PadButton = keyof typeof BUTTONS;
export type PadState = { buttons: readonly { pressed: boolean }[]; axes: readonly number[] };

export interface Reading {
  pressed: PadButton[];
  /** The direction that is held, and whether it is time for a step that way. */
  way: Way | null;
  isStep: boolean;
  /** The right stick, from -1 to 1. */
  scroll: number;
}

const namesIn = <Name extends string>(table: Record<Name, number>, pads: readonly PadState[]) =>
  (Object.keys(table) as Name[]).filter((name) =>
    pads.some(({ buttons }) => buttons[table[name]]?.pressed),
  );

function wayOfStick({ axes: [x = 0, y = 0] }: PadState): Way | null {
  if (Math.hypot(x, y) < DEAD_ZONE) return null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

export class PadReader {
  /** The press that makes a browser show the controller must choose nothing. */
  private held: PadButton[] | null = null;
  private way: Way | null = null;
  private nextStep = 0;

  read(pads: readonly PadState[], now: number): Reading {
    const held = namesIn(BUTTONS, pads);
    const pressed = held.filter((button) => this.held && !this.held.includes(button));
    const way = namesIn(CROSS, pads)[0] ?? pads.map(wayOfStick).find(Boolean) ?? null;
    const isNew = way !== this.way;
    const isStep = way !== null && (isNew || now >= this.nextStep);
    if (isStep) this.nextStep = now + (isNew ? FIRST_REPEAT_MS : REPEAT_MS);
    [this.held, this.way] = [held, way];
    const scroll = pads.map(({ axes }) => axes[3] ?? 0).find((y) => Math.abs(y) > DEAD_ZONE / 2);
    return { pressed, way, isStep, scroll: scroll ?? 0 };
  }
}
