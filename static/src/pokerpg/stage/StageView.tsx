// The picture at the heart of a journey: the route, whoever is on it, and the latest lines.
import { Backdrop } from "../backdrops/Backdrop";
import { useJourney } from "../journey/context";
import { useKeys } from "../parts/useKeys";
import { journeyText } from "../text/journey";
import { BattleScene } from "./BattleScene";
import { Evolution } from "./Evolution";
import { RouteScene } from "./RouteScene";
import "./stage.css";
import "./effects.css";

const CAPTION_LINES = 4;

export function StageView() {
  const { player } = useJourney();
  const { place, party, battle } = player.view.value;
  const { scene } = player.stage.value;
  const isPlaying = player.isPlaying.value;
  const latest = player.cues.value.at(-1);
  const skip = () => player.skip();
  useKeys(isPlaying ? { " ": skip, enter: skip, escape: skip } : {});

  return (
    <div class="stage always-dark" data-biome={place.biome}>
      <div class="stage-picture">
        <Backdrop biome={place.biome} />
        {scene ? (
          <BattleScene scene={scene} title={battle?.title} />
        ) : (
          <RouteScene place={place} party={party} />
        )}
        {isPlaying && latest?.cue.kind === "evolves" && (
          <Evolution key={latest.id} cue={latest.cue} />
        )}
      </div>
      {/* The log says the same to a screen reader. */}
      <div class="caption" aria-hidden="true">
        <div>
          {player.log.value
            .filter(({ text }) => text !== place.atmosphere)
            .slice(-CAPTION_LINES)
            .map(({ id, text, tone }) => (
              <p key={id} data-tone={tone}>
                {text}
              </p>
            ))}
        </div>
      </div>
      {isPlaying && (
        <button type="button" class="skip" onClick={skip}>
          <span>{journeyText.skip} »</span>
        </button>
      )}
    </div>
  );
}
