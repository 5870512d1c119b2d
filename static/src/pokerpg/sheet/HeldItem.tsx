// What a Pokémon holds, with the ways to change it.
import { useState } from "preact/hooks";
import { isFor } from "../bag/OnWhomButton";
import { useJourney } from "../journey/context";
import { OfferButton } from "../journey/OfferButton";
import { Dialog } from "../parts/Dialog";
import { ItemPicture } from "../parts/Sprite";
import { sheetText } from "../text/items";
import { pokemonText } from "../text/pokemon";
import type { Sheet } from "../views";
import "./sheet.css";

export function HeldItem({ sheet }: { sheet: Sheet }) {
  const { bag, party } = useJourney().player.view.value;
  const [isChoosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  const choices = bag
    .flatMap(({ items }) => items)
    .flatMap(({ item, equips }) =>
      equips.filter((offer) => isFor(offer, sheet)).map((offer) => ({ item, offer })),
    );

  return (
    <div class="held-item">
      <p>
        <span class="soft">{pokemonText.item}</span>{" "}
        <strong>{sheet.item?.label ?? sheetText.noItem}</strong>
        <small class="soft">{sheet.item?.description}</small>
      </p>
      <div class="held-item-actions">
        {party.some(({ uid }) => uid === sheet.uid) && (
          <button type="button" class="button" onClick={() => setChoosing(true)}>
            {sheet.item ? sheetText.swapItem : sheetText.giveItem}
          </button>
        )}
        {sheet.unequip && <OfferButton offer={sheet.unequip}>{sheetText.putAway}</OfferButton>}
      </div>
      {isChoosing && (
        <Dialog title={sheetText.whichItem(sheet.name)} onClose={close}>
          {choices.length === 0 && <p>{sheetText.nothingToHold}</p>}
          {choices.map(({ item, offer }) => (
            <OfferButton key={item.id} offer={offer} class="choice" onTaken={close}>
              <ItemPicture id={item.id} />
              <span class="choice-words">
                {item.label}
                <small>{offer.refusal ?? item.description}</small>
              </span>
            </OfferButton>
          ))}
        </Dialog>
      )}
    </div>
  );
}
