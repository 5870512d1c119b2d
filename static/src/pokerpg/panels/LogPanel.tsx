// Everything that has happened lately, read aloud by screen readers as it arrives.
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import { useNarration } from "../access/narration";
import { usePlayback } from "../playback/context";
import { journeyText } from "../text/journey";
import { Panel } from "./Panel";

const NEAR_THE_END_PX = 40;

export function LogPanel() {
  const playback = usePlayback();
  const lines = playback.log.value;
  useNarration(playback);
  const box = useRef<HTMLDivElement>(null);
  // Someone who has scrolled up to read is left there.
  const isFollowing = useRef(true);
  const lastTop = useRef(0);
  const follow = useCallback(() => {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, []);
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [follow]);

  return (
    <Panel id="log" title={journeyText.log}>
      <div
        ref={box}
        class="log"
        role="log"
        // The narration says the same, a turn at a time.
        aria-live="off"
        aria-label={journeyText.log}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) isFollowing.current = true;
          else if (scrollTop < lastTop.current) isFollowing.current = false;
          lastTop.current = scrollTop;
        }}
      >
        {lines.map(({ id, text, tone }) => (
          <p key={id} data-tone={tone}>
            {text}
          </p>
        ))}
      </div>
    </Panel>
  );
}
