// Moves between screens without loading a page, keeping the browser's history true.
import { computed, signal } from "@preact/signals";
import { screenAt } from "./addresses";

const path = signal(location.pathname);
addEventListener("popstate", () => {
  path.value = location.pathname;
});

export const screen = computed(() => screenAt(path.value));

export function go(address: string): void {
  history.pushState({ cameFromGame: true }, "", address);
  path.value = address;
}

export function replace(address: string): void {
  history.replaceState(history.state, "", address);
  path.value = address;
}

/** Step back, or to `fallback` for someone who arrived here by a link. */
export function back(fallback: string): void {
  if (history.state?.cameFromGame) history.back();
  else replace(fallback);
}
