// A finished battle on the stage, with the controls of a film.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Backdrop } from "../backdrops/Backdrop";
import { LogPanel } from "../panels/LogPanel";
import { Icon } from "../parts/Icon";
import { useKeys } from "../parts/useKeys";
import { ReplayContext } from "../playback/context";
import { StageTools } from "../playback/PlaybackControls";
import { preferredPace } from "../playback/pace";
import { useSoundtrack } from "../sound/gate";
import { BattleScene } from "../stage/BattleScene";
import { Caption } from "../stage/StageView";
import { historyText as text } from "../text/history";
import type { BattleFilm } from "../views";
import { Projector } from "./Projector";
import "./history.css";

export function Replay({ film, children }: { film: BattleFilm; children: ComponentChildren }) {
  const projector = useMemo(() => new Projector(film.turns, preferredPace), [film]);
  useEffect(() => () => projector.pause(), [projector]);
  const { title, route_name, biome } = film.heading;
  const { scene } = projector.stage.value;
  const [turn, isOver] = [projector.turn.value, projector.isOver.value];
  const isPlaying = projector.isPlaying.value;
  const previous = () => projector.jumpTo(turn - 1);
  const next = () => projector.playNextTurn();
  useSoundtrack(projector.stage, biome);
  useKeys({ arrowleft: previous, arrowright: next });

  return (
    <ReplayContext.Provider value={projector}>
      <p class="replay-heading">
        <span>
          {title} · {route_name}
        </span>
        <strong>{text.progress(turn, projector.lastTurn)}</strong>
      </p>
      <div class="stage always-dark" data-biome={biome}>
        <div class="stage-picture">
          <Backdrop biome={biome} />
          {scene && <BattleScene scene={scene} title={title} />}
        </div>
        <Caption lines={projector.log.value} />
        <StageTools />
      </div>
      <fieldset class="button-row replay-controls" aria-label={text.controls}>
        <button
          type="button"
          class="button"
          aria-label={text.previous}
          aria-disabled={turn === 0}
          onClick={previous}
        >
          <Icon name="back" />
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => (isPlaying ? projector.pause() : projector.play())}
        >
          {isPlaying ? text.pause : isOver ? text.again : text.play}
        </button>
        <button type="button" class="button" aria-disabled={isOver} onClick={next}>
          {text.next}
        </button>
      </fieldset>
      {children}
      <LogPanel />
    </ReplayContext.Provider>
  );
}
