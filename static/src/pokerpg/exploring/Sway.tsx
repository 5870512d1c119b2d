// What sways who shows up on the route: the repel in effect, and the shiny hunt.
import { useState } from "preact/hooks";
import { useJourney } from "../journey/context";
import { OfferButton } from "../journey/OfferButton";
import { Confirmation } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { ItemPicture } from "../parts/Sprite";
import { wildlifeText } from "../text/missions";
import type { HuntView, RepelView } from "../views";

export function RepelNotice({ repel }: { repel: RepelView }) {
  const { take } = useJourney();
  const [isAsking, setAsking] = useState(false);
  const { id, label, description } = repel.item;
  return (
    <section class="sway card" aria-label={label}>
      <ItemPicture id={id} />
      <p>
        <strong>{label}</strong> {description}
      </p>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        <Icon name="close" />
        {wildlifeText.cancelRepel}
      </button>
      {isAsking && (
        <Confirmation
          title={wildlifeText.cancelTitle}
          text={wildlifeText.cancelText}
          action={wildlifeText.cancelRepel}
          onConfirm={() => take(repel.cancel)}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}

export function Hunt({ hunt }: { hunt: HuntView }) {
  const { quarry, choose, stop } = hunt;
  return (
    <section class="sway card" aria-label={wildlifeText.hunt}>
      <p>
        <strong>{wildlifeText.hunt}</strong>
        {quarry ? wildlifeText.hunting(quarry.label) : choose.refusal}
      </p>
      <OfferButton offer={choose} class="secondary">
        {quarry ? wildlifeText.change : wildlifeText.choose}
      </OfferButton>
      {quarry && <OfferButton offer={stop}>{wildlifeText.stop}</OfferButton>}
    </section>
  );
}
