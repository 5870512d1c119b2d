// The staff's notes, and whether this browser has shown the latest.
import { computed, signal } from "@preact/signals";
import { api } from "../../common/api/client";
import { SaveSlot } from "../../common/arcade/storage";
import { answered, doWithout } from "../connection/failures";

const slot = new SaveSlot<number>({
  key: "pokerpg.news-read",
  parse(data) {
    if (typeof data !== "number") throw new TypeError("Not a time");
    return data;
  },
});

/** Both are times of publication, so the device's own clock decides nothing. */
export const readUpTo = signal(slot.load().value ?? 0);
const latest = signal(0);

export const hasUnreadNews = computed(() => latest.value > readUpTo.value);

export async function fetchNews(limit?: number) {
  const notes = await answered(api.GET("/api/news", { params: { query: { limit } } }));
  latest.value = notes[0] ? Date.parse(notes[0].published_at) : 0;
  return notes;
}

export function markNewsRead(): void {
  if (!hasUnreadNews.value) return;
  readUpTo.value = latest.value;
  slot.save(latest.value);
}

/** Without a connection the dot just stays as it is. */
export function lookForNews(): void {
  if (navigator.onLine) fetchNews(1).catch(doWithout);
}
