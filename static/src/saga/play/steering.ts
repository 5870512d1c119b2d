// Reads a direction from the keys or a stick.
import type { Way } from "./views";

const KEYS: Record<string, Way> = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
  KeyW: "N",
  KeyD: "E",
  KeyS: "S",
  KeyA: "W",
};
const DEAD_ZONE = 0.3;

/** Each axis runs from -1 to 1. */
export function wayOfStick(x: number, y: number): Way | null {
  if (Math.hypot(x, y) < DEAD_ZONE) return null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "E" : "W";
  return y > 0 ? "S" : "N";
}

/** Tells the direction of the latest key that is still down. Returns the function that stops it. */
export function steerByKeys(
  hold: (way: Way | null) => void,
  isListening: () => boolean,
): () => void {
  let down: string[] = [];
  const change = (codes: string[]) => {
    down = codes;
    hold(KEYS[down.at(-1) ?? ""] ?? null);
  };
  const listening = new AbortController();
  const { signal } = listening;
  const press = (event: KeyboardEvent) => {
    if (!KEYS[event.code] || event.ctrlKey || event.metaKey || event.altKey || !isListening())
      return;
    if (event.target instanceof Element && event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    if (!down.includes(event.code)) change([...down, event.code]);
  };
  addEventListener("keydown", press, { signal });
  addEventListener(
    "keyup",
    ({ code }) => down.includes(code) && change(down.filter((one) => one !== code)),
    { signal },
  );
  addEventListener("blur", () => change([]), { signal });
  return () => listening.abort();
}
