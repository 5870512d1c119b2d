// Tells the style sheets how fast things move, or that they must not.
import { effect } from "@preact/signals";
import { LESS_MOTION, motionMs, prefersStillness } from "./pace";

export function followMotionPreferences(): void {
  const root = document.documentElement;
  const apply = () => {
    root.toggleAttribute("data-still", prefersStillness());
    root.style.setProperty("--ms", `${motionMs(1)}ms`);
  };
  effect(apply);
  matchMedia(LESS_MOTION).addEventListener("change", apply);
}
