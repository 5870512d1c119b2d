// Everything that has happened lately, read aloud by screen readers as it arrives.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useJourney } from "../journey/context";
import { journeyText } from "../text/journey";
import "./panels.css";

const NEAR_THE_END_PX = 40;

export function LogPanel() {
  const lines = useJourney().player.log.value;
  const box = useRef<HTMLDivElement>(null);
  // Someone who has scrolled up to read is left there.
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
  });

  return (
    <section class="panel card log-panel">
      <h2>{journeyText.log}</h2>
      <div
        ref={box}
        class="log"
        role="log"
        aria-label={journeyText.log}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
        }}
      >
        {lines.map(({ id, text, tone }) => (
          <p key={id} data-tone={tone}>
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}
