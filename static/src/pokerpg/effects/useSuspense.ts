// The wait before a ceremony shows its result, which the player may cut short.
import { useEffect, useState } from "preact/hooks";
import { announce, type Moment } from "../playback/moments";
import { suspenseMs } from "../playback/pace";

export function useSuspense(result: Moment) {
  const [ms] = useState(suspenseMs);
  const [isRevealed, setRevealed] = useState(ms === 0);
  const reveal = () => setRevealed(true);
  useEffect(() => {
    if (isRevealed) return announce([result]);
    const timer = setTimeout(reveal, ms);
    return () => clearTimeout(timer);
  }, [isRevealed]);
  return { isRevealed, reveal, style: { "--suspense": `${ms}ms` } };
}
