// Fetches the controller's code only once there is a controller.
import { signal } from "@preact/signals";
import type { Way } from "./spatial";

/** Something that takes the cross and A for itself while it has the focus, as the Saga's map does. */
export interface PadBorrower {
  isListening(): boolean;
  steer(way: Way | null): void;
  press(): void;
}

export const borrower = signal<PadBorrower | null>(null);

const start = async () => (await import("./gamepad")).startGamepad();

export function awaitGamepad(): void {
  addEventListener("gamepadconnected", start);
  if (navigator.getGamepads?.().some(Boolean)) void start();
}

/** Returns the function that gives it back. */
export function borrowGamepad(next: PadBorrower): () => void {
  awaitGamepad();
  borrower.value = next;
  return () => {
    if (borrower.value === next) borrower.value = null;
  };
}
