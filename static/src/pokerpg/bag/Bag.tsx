// The items that the player carries, in divisions that fold.
import { useState } from "preact/hooks";
import { useJourney } from "../journey/context";
import { OfferButton, Refusals } from "../journey/OfferButton";
import { notify } from "../parts/notices";
import { ItemPicture } from "../parts/Sprite";
import { QuantityDialog } from "../shop/QuantityDialog";
import { figure, money } from "../text/common";
import { bagText } from "../text/items";
import { itemsText } from "../text/journey";
import type { BagDivision, BagItem } from "../views";
import { Marker } from "./Marker";
import { OnWhomButton } from "./OnWhomButton";
import "./bag.css";

export function Bag({ divisions, onUsed }: { divisions: BagDivision[]; onUsed?: () => void }) {
  // Kept by division, so that one which appears or runs out does not fold the others.
  const [open, setOpen] = useState<Record<string, boolean>>({
    [divisions[0]?.category.id ?? ""]: true,
  });
  if (divisions.length === 0) return <p class="soft">{itemsText.emptyBag}</p>;
  return (
    <div class="bag">
      {divisions.map(({ category, items }) => (
        <details
          key={category.id}
          class="fold"
          open={open[category.id] ?? false}
          onToggle={({ currentTarget }) =>
            setOpen((others) => ({ ...others, [category.id]: currentTarget.open }))
          }
        >
          <summary>
            <strong>{category.label}</strong> <span class="chip">{items.length}</span>
          </summary>
          <ul>
            {items.map((entry) => (
              <Row key={entry.item.id} entry={entry} onUsed={onUsed} />
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}

function Row({ entry, onUsed }: { entry: BagItem; onUsed: (() => void) | undefined }) {
  const { item, count, marker, uses, equips, feeds, pin, quick_key } = entry;
  const isUseless = uses.every(({ refusal }) => refusal);
  return (
    <li class="bag-item">
      <ItemPicture id={item.id} />
      <div>
        <strong>{item.label}</strong> {itemsText.count(count)}
        <p class="soft">{item.description}</p>
        <Marker marker={marker} />
        {isUseless && marker?.id !== "evolves" && <Refusals offers={uses} />}
      </div>
      <div class="bag-actions">
        <OnWhomButton offers={uses} question={bagText.useOnWhom(item.label)} onTaken={onUsed}>
          {bagText.use}
        </OnWhomButton>
        <OnWhomButton offers={equips} question={bagText.equipOnWhom(item.label)}>
          {bagText.equip}
        </OnWhomButton>
        {feeds.map(({ label, offer }, index) => (
          <OfferButton key={index} offer={offer} class="secondary" onTaken={onUsed}>
            {label}
          </OfferButton>
        ))}
        <PartWith entry={entry} />
        {pin && (
          <OfferButton
            offer={pin}
            class="pin"
            label={bagText.quick(item.label)}
            isPressed={quick_key !== null}
          >
            ⚡{quick_key}
          </OfferButton>
        )}
      </div>
    </li>
  );
}

function PartWith({ entry: { item, count, value, part_with: offer } }: { entry: BagItem }) {
  const { player, take } = useJourney();
  const [isAsking, setAsking] = useState(false);
  const { command } = offer;
  if (offer.refusal || (command.kind !== "sell" && command.kind !== "discard")) return null;

  const isSale = command.kind === "sell";
  const action = isSale ? bagText.sell : bagText.discard;
  const ask = () => {
    player.skip();
    setAsking(true);
  };
  const confirm = (quantity: number) => {
    setAsking(false);
    const notice = (isSale ? bagText.sold : bagText.discarded)(quantity, item.label);
    take({ ...offer, command: { ...command, quantity } }, () => notify(notice, "good"));
  };
  const sums = (quantity: number) =>
    isSale
      ? {
          [itemsText.total]: money(quantity * value),
          [bagText.wallet]: money(player.view.value.money + quantity * value),
        }
      : { [bagText.remaining]: figure(count - quantity) };

  return (
    <>
      <button type="button" class="button" onClick={ask}>
        {action}
      </button>
      {isAsking && (
        <QuantityDialog
          item={item}
          most={count}
          action={action}
          sums={sums}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
