// What the player has already been shown. It outlives the map's screen, which every battle closes.
import { type Signal, signal } from "@preact/signals";
import { useJourney } from "../../pokerpg/journey/context";

const seen = new WeakMap<object, Map<string, Signal<string | null>>>();

/** Whether `value` changed since it was last marked. The first is news only if `startsAsNews`. */
export function useNews(topic: string, value: string, startsAsNews = false): [boolean, () => void] {
  const { session } = useJourney();
  const topics = seen.get(session) ?? new Map<string, Signal<string | null>>();
  const last = topics.get(topic) ?? signal(startsAsNews ? null : value);
  seen.set(session, topics.set(topic, last));
  const mark = () => {
    last.value = value;
  };
  return [last.value !== value, mark];
}
