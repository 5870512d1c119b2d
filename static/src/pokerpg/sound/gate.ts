// All of the sound that a silent game loads. It fetches the rest, and decides when it may be heard.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { explain } from "../connection/failures";
import { notify } from "../parts/notices";
import type { Stage } from "../playback/stage";
import { prefer, preferences } from "../settings/preferences";
import type { JourneyView } from "../views";
import type { Director } from "./director";

interface Setting {
  stage: ReadonlySignal<Stage>;
  biome: string;
  journey?: JourneyView;
}

/** What browsers count as leave to make a sound. */
const GESTURES = ["click", "keydown", "touchend"];

/** The stage that is on screen, if any. */
export const setting = signal<Setting | null>(null);
/** Undefined until sound has been switched on. */
export let director: Director | undefined;

let context: AudioContext | undefined;

export function startSound(): void {
  effect(() => follow(navigator.userActivation?.hasBeenActive));
  document.addEventListener("visibilitychange", () => follow(false));
  for (const name of GESTURES) addEventListener(name, () => follow(true), { capture: true });
}

/** Has the music follow a stage, for as long as the component is on screen. */
export function useSoundtrack(stage: Setting["stage"], biome: string, journey?: JourneyView): void {
  useLayoutEffect(() => {
    const own = { stage, biome, journey };
    setting.value = own;
    return () => {
      if (setting.peek() === own) setting.value = null;
    };
  }, [stage, biome, journey]);
}

function follow(mayStart: boolean): void {
  if (!preferences.hasSound.value || document.hidden) {
    if (context?.state === "running") context.suspend().catch(console.warn);
  } else if (context) {
    // It is refused during a phone call, and the next gesture tries again.
    if (context.state !== "running") context.resume().catch(console.warn);
  } else if (mayStart) {
    open().catch(giveUp);
  }
}

async function open(): Promise<void> {
  // Before the import, since Safari lets a context start only within the gesture itself.
  const opened = new AudioContext();
  context = opened;
  // Its state changes late, by when the player may have changed their mind.
  opened.onstatechange = () => follow(false);
  const { Director } = await import("./director");
  director = new Director(opened);
}

function giveUp(error: unknown): void {
  if (context) context.onstatechange = null;
  void context?.close();
  context = undefined;
  prefer("hasSound", false);
  notify(explain(error), "fault");
}
