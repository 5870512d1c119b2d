// The items that sit beside the main buttons, on keys 1 and 2.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useJourney } from "../journey/context";
import { OfferButton } from "../journey/OfferButton";
import { Dialog } from "../parts/Dialog";
import { ItemPicture } from "../parts/Sprite";
import { useKeys } from "../parts/useKeys";
import { bagText } from "../text/items";
import { itemsText } from "../text/journey";
import type { BagItem } from "../views";
import { OnWhomButton } from "./OnWhomButton";
import "./bag.css";

export function QuickItems() {
  const { player } = useJourney();
  // A snack has something to do only in a fight.
  const quick = player.view.value.bag
    .flatMap(({ items }) => items)
    .filter(({ quick_key, uses, feeds }) => quick_key !== null && uses.length + feeds.length > 0)
    .sort((one, other) => Number(one.quick_key) - Number(other.quick_key));
  if (quick.length === 0) return null;
  return (
    <fieldset class="quick-items" aria-label={bagText.quickItems}>
      {quick.map((entry) => (
        <QuickItem key={entry.item.id} entry={entry} />
      ))}
    </fieldset>
  );
}

function QuickItem({ entry }: { entry: BagItem }) {
  const { item, count, uses, feeds, quick_key } = entry;
  const face = (
    <>
      <ItemPicture id={item.id} />
      <span class="quick-name">{item.label}</span>
      {itemsText.count(count)}
    </>
  );
  if (feeds.length > 0) return <QuickSnack entry={entry}>{face}</QuickSnack>;
  return (
    <OnWhomButton offers={uses} question={bagText.useOnWhom(item.label)} shortcut={`${quick_key}`}>
      {face}
    </OnWhomButton>
  );
}

/** Offers the snack once. With several foes who could take it, it asks to whom. */
function QuickSnack({ entry, children }: { entry: BagItem; children: ComponentChildren }) {
  const { item, feeds, quick_key } = entry;
  const { player, take } = useJourney();
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const open = feeds.filter(({ offer }) => !offer.refusal);
  const press = () => {
    const likeliest = open[0] ?? feeds[0];
    if (open.length > 1 && !player.isPlaying.value) setAsking(true);
    else if (likeliest) take(likeliest.offer);
  };
  useKeys({ [`${quick_key}`]: press });

  return (
    <>
      <button
        type="button"
        class="button secondary"
        aria-disabled={open.length === 0}
        aria-keyshortcuts={`${quick_key}`}
        onClick={press}
      >
        {children}
      </button>
      {isAsking && (
        <Dialog title={bagText.offerToWhom(item.label)} onClose={close}>
          {open.map(({ label, offer }, index) => (
            <OfferButton key={index} offer={offer} class="large target" onTaken={close}>
              {label}
            </OfferButton>
          ))}
        </Dialog>
      )}
    </>
  );
}
