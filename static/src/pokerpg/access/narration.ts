// Reads the game aloud to a screen reader: one message a turn, and not one for every line.
import { useLayoutEffect, useRef } from "preact/hooks";
import { speak } from "../parts/notices";
import type { Playback } from "../playback/context";
import type { Stage } from "../playback/stage";
import { accessText } from "../text/access";
import { digest } from "./digest";

export function useNarration({ log, isPlaying, stage }: Playback): void {
  const lines = log.value;
  const isSettled = !isPlaying.value;
  // A screen that opens in mid-play, as a Saga's fight does, tells it from its heading.
  const start = isSettled ? -1 : lines.findLastIndex(({ tone }) => tone === "heading") - 1;
  const lastSaid = useRef(lines.at(start)?.id);

  useLayoutEffect(() => {
    const from = lines.findIndex(({ id }) => id === lastSaid.current) + 1;
    const until = isSettled ? undefined : lines.findLastIndex(({ tone }) => tone === "heading");
    const news = until === -1 ? [] : lines.slice(from, until);
    if (news.length === 0) return;
    // A log that was swapped whole, for another tab's, is history and not news.
    const isSwapped = from === 0 && lastSaid.current !== undefined;
    lastSaid.current = news.at(-1)?.id;
    if (!isSwapped) speak(...digest(news), ...(isSettled ? standing(stage.peek()) : []));
  }, [lines, isSettled]);
}

/** What the plates show to the eye. */
function standing({ scene }: Stage): string[] {
  return scene ? [...scene.ours.fielded, ...scene.theirs.fielded].map(accessText.health) : [];
}

/** Says that something has come up which waits for the player, wherever their focus is. */
export function useSpoken(text: string): void {
  useLayoutEffect(() => speak(text), [text]);
}
