// Follows what the player steers with, and lets the arrow keys choose among a fight's buttons.
import { effect, signal } from "@preact/signals";
import { focusedControl, hasMoreToRead, moveFocus } from "./focus";
import type { Way } from "./spatial";
import "./controls.css";

export const input = signal<"pointer" | "keys" | "pad">("pointer");

const ARROWS: Record<string, Way> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

/** Elsewhere the arrows scroll the page, walk the Saga's map or step through a replay. */
const ARROW_GROUND = ".controls, .commands, dialog[open]";
const FIELDS = "input:not([type=checkbox]), select, textarea";
/** These have no use for up and down. */
const ONE_LINE = "input:is(:not([type]), [type=text], [type=search])";

function steerByArrows(event: KeyboardEvent): void {
  const way = ARROWS[event.key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!way || isModified || event.defaultPrevented || !document.querySelector(ARROW_GROUND)) return;
  const focused = focusedControl();
  const isLeavingLine = (way === "up" || way === "down") && focused?.matches(ONE_LINE);
  const isTaken = focused?.matches(`${FIELDS}, [role=application]`) && !isLeavingLine;
  if (isTaken || hasMoreToRead(focused, way)) return;
  if (moveFocus(way)) event.preventDefault();
}

export function followInput(): void {
  effect(() => {
    document.documentElement.dataset.input = input.value;
  });
  addEventListener("pointerdown", () => {
    input.value = "pointer";
  });
  addEventListener("keydown", (event) => {
    // A controller's buttons come as keys too, and a phone's keyboard only types.
    const isTyping = event.target instanceof Element && event.target.matches(FIELDS);
    if (event.isTrusted && !isTyping) input.value = "keys";
    if (event.isTrusted) steerByArrows(event);
  });
}
