// The moment when an egg opens. It stays until it is greeted, so a reload does not skip it.
import { useJourney } from "../journey/context";
import { OfferButton } from "../journey/OfferButton";
import { Dialog } from "../parts/Dialog";
import { Sprite } from "../parts/Sprite";
import { nestText } from "../text/nest";
import type { Reveal } from "../views";
import { Egg } from "./Egg";
import "./nest.css";

export function Hatching({ reveal }: { reveal: Reveal }) {
  const { take } = useJourney();
  return (
    <Dialog title={nestText.hatching} onClose={() => take(reveal.greet)}>
      <div key={reveal.title} class="hatching">
        <div class="hatching-frame">
          <Egg isCracked />
          <Sprite look={reveal.look} isAlive />
        </div>
        <div class="hatching-words">
          <h3>{reveal.title}</h3>
          <p>{reveal.text}</p>
        </div>
        <OfferButton offer={reveal.greet} class="primary">
          {nestText.greet}
        </OfferButton>
      </div>
    </Dialog>
  );
}
