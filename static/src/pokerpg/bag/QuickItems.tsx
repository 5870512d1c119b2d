// The items that sit beside the main buttons, on keys 1 and 2.
import { useJourney } from "../journey/context";
import { ItemPicture } from "../parts/Sprite";
import { bagText } from "../text/items";
import { itemsText } from "../text/journey";
import { OnWhomButton } from "./OnWhomButton";
import "./bag.css";

export function QuickItems() {
  const { player } = useJourney();
  const quick = player.view.value.bag
    .flatMap(({ items }) => items)
    .filter(({ quick_key }) => quick_key !== null)
    .sort((one, other) => Number(one.quick_key) - Number(other.quick_key));
  if (quick.length === 0) return null;
  return (
    <fieldset class="quick-items" aria-label={bagText.quickItems}>
      {quick.map(({ item, count, uses, quick_key }) => (
        <OnWhomButton
          key={item.id}
          offers={uses}
          question={bagText.useOnWhom(item.label)}
          shortcut={String(quick_key)}
        >
          <ItemPicture id={item.id} />
          <span class="quick-name">{item.label}</span>
          {itemsText.count(count)}
        </OnWhomButton>
      ))}
    </fieldset>
  );
}
