// The picture at the heart of a journey: the route, whoever is on it, and the latest lines.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Backdrop } from "../backdrops/Backdrop";
import { useJourney } from "../journey/context";
import type { LogLine } from "../playback/BeatPlayer";
import { PlaybackControls } from "../playback/PlaybackControls";
import { BattleScene } from "./BattleScene";
import { RouteScene } from "./RouteScene";
import "./stage.css";
import "./crowd.css";
import "./sideways.css";

const CAPTION_LINES = 4;
/** The top bar and two rows of moves, in pixels. */
const ROOM_FOR_MOVES = 215;

export function StageView() {
  const { player } = useJourney();
  const { place, party, battle } = player.view.value;
  const { scene } = player.stage.value;
  const { stage, isTall } = useTallness();

  return (
    <div
      ref={stage}
      class="stage always-dark"
      data-biome={place.biome}
      data-tall={isTall || undefined}
    >
      <div class="stage-picture">
        <Backdrop biome={place.biome} />
        {scene ? (
          <BattleScene scene={scene} title={battle?.title} hunter={battle?.hunter} />
        ) : (
          <RouteScene place={place} party={party} />
        )}
      </div>
      <Caption lines={player.log.value.filter(({ text }) => text !== place.atmosphere)} />
      <PlaybackControls player={player} hasSpeed={scene !== null} />
    </div>
  );
}

/** The log says the same to a screen reader. */
export function Caption({ lines }: { lines: LogLine[] }) {
  return (
    <div class="caption" aria-hidden="true">
      <div>
        {lines.slice(-CAPTION_LINES).map(({ id, text, tone }) => (
          <p key={id} data-tone={tone}>
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}

/** A stage that would cover the moves if it stayed pinned scrolls with the page instead. */
export function useTallness() {
  const stage = useRef<HTMLDivElement>(null);
  const [isTall, setTall] = useState(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      setTall((stage.current?.offsetHeight ?? 0) + ROOM_FOR_MOVES > innerHeight),
    );
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);
  return { stage, isTall };
}
