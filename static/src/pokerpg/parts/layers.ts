// Gives a dialog, or anything else that Back should close, its place in the history.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cover } from "../navigation";

/** "Pokédex da rota" is at "#pokedex-da-rota". */
export function fragmentOf(name: string): string {
  const letters = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return `#${letters.match(/[a-z0-9]+/g)?.join("-") ?? "janela"}`;
}

/** While the component is on screen, Back calls `close`. A null fragment opts out. */
export function useLayer(fragment: string | null, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(
    () => (fragment === null ? undefined : cover({ fragment, close: () => latest.current() })),
    [fragment],
  );
}

/** Whether the dialog of this name is open. It starts open if the address names it. */
export function useOpenAt(name: string) {
  return useState(() => location.hash === fragmentOf(name));
}
