// The picture at the heart of a journey: the route, whoever is on it, and the latest lines.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Backdrop } from "../backdrops/Backdrop";
import { useJourney } from "../journey/context";
import { useKeys } from "../parts/useKeys";
import type { LogLine } from "../playback/BeatPlayer";
import { journeyText } from "../text/journey";
import { BattleScene } from "./BattleScene";
import { Evolution } from "./Evolution";
import { RouteScene } from "./RouteScene";
import "./stage.css";
import "./crowd.css";
import "./sideways.css";
import "./effects.css";

const CAPTION_LINES = 4;
/** The top bar and two rows of moves, in pixels. */
const ROOM_FOR_MOVES = 215;

export function StageView() {
  const { player } = useJourney();
  const { place, party, battle } = player.view.value;
  const { scene } = player.stage.value;
  const isPlaying = player.isPlaying.value;
  const latest = player.cues.value.at(-1);
  const { stage, isTall } = useTallness();
  const skip = () => player.skip();
  useKeys(isPlaying ? { " ": skip, enter: skip, escape: skip } : {});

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
        {isPlaying && latest?.cue.kind === "evolves" && (
          <Evolution key={latest.id} cue={latest.cue} />
        )}
      </div>
      <Caption lines={player.log.value.filter(({ text }) => text !== place.atmosphere)} />
      {isPlaying && (
        <button type="button" class="skip" onClick={skip}>
          <span>{journeyText.skip} »</span>
        </button>
      )}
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
