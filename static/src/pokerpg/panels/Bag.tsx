// The items that the player carries, in divisions that fold.
import { OfferButton, Refusals } from "../journey/OfferButton";
import { ItemPicture } from "../parts/Sprite";
import { itemsText } from "../text/journey";
import type { BagDivision } from "../views";

export function Bag({ divisions, onUsed }: { divisions: BagDivision[]; onUsed?: () => void }) {
  if (divisions.length === 0) return <p class="soft">{itemsText.emptyBag}</p>;
  return (
    <div class="bag">
      {divisions.map(({ category, items }, index) => (
        <details key={category.id} class="fold" open={index === 0}>
          <summary>
            <strong>{category.label}</strong> <span class="chip">{items.length}</span>
          </summary>
          <ul>
            {items.map(({ item, count, uses }) => (
              <li key={item.id} class="bag-item">
                <ItemPicture id={item.id} />
                <div>
                  <strong>{item.label}</strong> {itemsText.count(count)}
                  <p class="soft">{item.description}</p>
                  <Refusals offers={uses.map(({ offer }) => offer)} />
                </div>
                {uses.map(({ label, offer }) => (
                  <OfferButton key={label} offer={offer} class="secondary" onTaken={onUsed}>
                    {label}
                  </OfferButton>
                ))}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
