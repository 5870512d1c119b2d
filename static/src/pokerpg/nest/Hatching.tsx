// The moment when an egg opens. It stays until it is greeted, so a reload does not skip it.
import { useEffect } from "preact/hooks";
import { focusHome } from "../controls/focus";
import { Particles } from "../effects/Particles";
import { useSuspense } from "../effects/useSuspense";
import { useJourney } from "../journey/context";
import { OfferButton } from "../journey/OfferButton";
import { Dialog } from "../parts/Dialog";
import { Sprite } from "../parts/Sprite";
import { nestText } from "../text/nest";
import { playbackText } from "../text/playback";
import type { Reveal } from "../views";
import { Egg } from "./Egg";
import "../effects/ceremony.css";
import "./nest.css";

export function Hatching({ reveal }: { reveal: Reveal }) {
  const { take } = useJourney();
  return (
    <Dialog title={nestText.hatching} onClose={() => take(reveal.greet)}>
      <Ceremony key={reveal.title} birth={reveal} />
    </Dialog>
  );
}

function Ceremony({ birth: { look, title, text, greet } }: { birth: Reveal }) {
  const { isRevealed, reveal, style } = useSuspense({ kind: "hatched", look });
  useEffect(() => void focusHome(), [isRevealed]);
  return (
    <div class="hatching">
      <div class="ceremony always-dark" data-revealed={isRevealed || undefined} style={style}>
        <div class="ceremony-figure">
          {isRevealed && (
            <div class="ceremony-result">
              <Sprite look={look} isAlive />
            </div>
          )}
          <div class="shell shell-top">
            <Egg isCracked />
          </div>
          <div class="shell shell-bottom">
            <Egg isCracked />
          </div>
          {isRevealed && <Particles path="burst" count={16} />}
          {isRevealed && look.is_shiny && <Particles path="twinkle" count={5} />}
        </div>
        {!isRevealed && (
          <button type="button" class="skip" onClick={reveal}>
            <span>{playbackText.skip} »</span>
          </button>
        )}
      </div>
      <div class="hatching-words" aria-live="polite">
        {isRevealed ? <h3>{title}</h3> : <h3>{nestText.stirs}</h3>}
        <p>{text}</p>
      </div>
      <OfferButton offer={greet} class="primary">
        {nestText.greet}
      </OfferButton>
    </div>
  );
}
