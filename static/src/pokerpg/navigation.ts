// Moves between screens without loading a page, keeping the browser's history true.
import { computed, signal } from "@preact/signals";
import { screenAt } from "./addresses";

/** What each of our entries in the history holds. */
interface Entry {
  /** Shared by a screen's own entry and those of the layers that were opened over it. */
  visit: number;
  /** How far above the screen's own entry this one is. */
  depth: number;
  cameFromGame: boolean;
}

/** Something over a screen, such as a dialog, that Back closes. */
export interface Layer {
  /** With its "#", or empty. */
  fragment: string;
  close: () => void;
}

const path = signal(location.pathname);
const layers: Layer[] = [];
let entry = arrive();

export const screen = computed(() => screenAt(path.value));

// A screen places its own scroll, and closing a layer must not move it.
history.scrollRestoration = "manual";

addEventListener("popstate", () => {
  const left = entry;
  entry = arrive();
  if (entry.visit !== left.visit) {
    path.value = location.pathname;
    return;
  }
  // The screen may have changed its address while a layer covered it.
  rewrite();
  if (entry.depth >= left.depth) return;
  const top = layers.at(-1);
  if (top) top.close();
  else leaveVisit();
});

export function go(address: string): void {
  if (address === path.peek()) return;
  if (layers.length > 0) history.replaceState(entry, "", path.peek());
  entry = { visit: Math.random(), depth: 0, cameFromGame: true };
  history.pushState(entry, "", address);
  path.value = address;
}

export function replace(address: string): void {
  path.value = address;
  rewrite();
}

/** Step back, or to `fallback` for someone who arrived here by a link. */
export function back(fallback: string): void {
  if (entry.cameFromGame) leaveVisit();
  else replace(fallback);
}

/**
 * Gives a layer an entry, until the returned function is called. That entry then stays, for the
 * next layer to use and for Back to step over: taking it out is asynchronous, and would cancel a
 * navigation that begins as the layer closes.
 */
export function cover(layer: Layer): () => void {
  layers.push(layer);
  if (layers.length > entry.depth) {
    entry = { ...entry, depth: entry.depth + 1 };
    history.pushState(entry, "");
  }
  rewrite();
  return () => {
    layers.splice(layers.indexOf(layer), 1);
    rewrite();
  };
}

function arrive(): Entry {
  if (typeof history.state?.visit !== "number") {
    history.replaceState({ visit: Math.random(), depth: 0, cameFromGame: false }, "");
  }
  return history.state;
}

function rewrite(): void {
  history.replaceState(entry, "", path.peek() + (layers.at(-1)?.fragment ?? ""));
}

function leaveVisit(): void {
  history.go(-entry.depth - 1);
}
