// A number that runs to its new value while beats play, in step with its bar.
import { useEffect, useState } from "preact/hooks";
import { usePlayback } from "../playback/context";
import { motionMs, prefersStillness } from "../playback/pace";

const COUNT_MS = 400;

export function Counted({ value }: { value: number }) {
  const isAnimated = usePlayback().isPlaying.value && !prefersStillness();
  const [shown, setShown] = useState(value);
  useEffect(() => {
    if (!isAnimated || shown === value) return setShown(value);
    const start = performance.now();
    let frame = requestAnimationFrame(function count() {
      const share = Math.min(1, (performance.now() - start) / motionMs(COUNT_MS));
      setShown(Math.round(shown + (value - shown) * share));
      if (share < 1) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [value, isAnimated]);
  return <>{isAnimated ? shown : value}</>;
}
