// The one short message that is on screen at a time.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** A fault stays until it is dismissed; the others fade. */
  tone: "info" | "good" | "fault";
}

const READING_MS = 4500;

export const notice = signal<Notice | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string, tone: Notice["tone"] = "info"): void {
  clearTimeout(timer);
  notice.value = { text, tone };
  if (tone !== "fault") timer = setTimeout(dismissNotice, READING_MS);
}

export function dismissNotice(): void {
  notice.value = null;
}

/** The id makes the same words, said twice, count as news. */
export const spoken = signal<{ id: number; text: string } | null>(null);

let unspoken: string[] = [];

/** Tells a screen reader, and shows nothing. All that one redraw says makes one message. */
export function speak(...sentences: string[]): void {
  if (unspoken.length === 0) setTimeout(speakNow);
  unspoken.push(...sentences.map((text) => (/[.!?…”]$/.test(text) ? text : `${text}.`)));
}

function speakNow(): void {
  spoken.value = { id: (spoken.peek()?.id ?? 0) + 1, text: unspoken.join(" ") };
  unspoken = [];
}
