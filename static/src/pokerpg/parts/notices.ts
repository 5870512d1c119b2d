// The one short message that is on screen at a time.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** A fault stays until it is dismissed; the others fade. */
  tone: "info" | "good" | "fault";
  /** What a report of the fault carries, where it says more than the text. */
  error?: string;
}

const READING_MS = 4500;

export const notice = signal<Notice | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string, tone: Notice["tone"] = "info", error?: string): void {
  clearTimeout(timer);
  notice.value = { text, tone, error };
  if (tone !== "fault") timer = setTimeout(dismissNotice, READING_MS);
}

export function dismissNotice(): void {
  notice.value = null;
}
