// The shelves, in divisions, with the wallet and the way out always in sight.
import { useState } from "preact/hooks";
import { Marker } from "../bag/Marker";
import { useJourney } from "../journey/context";
import { OfferButton } from "../journey/OfferButton";
import { Icon } from "../parts/Icon";
import { useLayer } from "../parts/layers";
import { notify } from "../parts/notices";
import { ItemPicture } from "../parts/Sprite";
import { useKeys } from "../parts/useKeys";
import { money } from "../text/common";
import { itemsText } from "../text/journey";
import type { ShopItem, ShopView } from "../views";
import { QuantityDialog } from "./QuantityDialog";
import "./shop.css";

const divisionId = (category: string) => `shop-${category}`;

function unfold(category: string) {
  const division = document.getElementById(divisionId(category));
  division?.setAttribute("open", "");
  division?.scrollIntoView();
}

export function Shop({ shop, wallet }: { shop: ShopView; wallet: number }) {
  const { player, take } = useJourney();
  const [chosenId, setChosenId] = useState<string | null>(null);
  const chosen = shop.divisions
    .flatMap(({ items }) => items)
    .find(({ item, buy }) => item.id === chosenId && !buy.refusal);
  const leave = () => {
    player.skip();
    take(shop.leave);
  };
  useKeys({ escape: leave });
  useLayer("", leave);

  const choose = ({ item, buy }: ShopItem) => {
    player.skip();
    if (buy.refusal) notify(buy.refusal);
    else setChosenId(item.id);
  };
  const purchase = ({ item, owned, buy }: ShopItem, quantity: number) => {
    setChosenId(null);
    if (buy.command.kind !== "buy") return;
    take({ ...buy, command: { ...buy.command, quantity } }, () =>
      notify(itemsText.bought(quantity, item.label, owned + quantity), "good"),
    );
  };
  const sums = ({ price, totals }: ShopItem, quantity: number) => {
    const total = totals[quantity - 1] ?? price * quantity;
    return { [itemsText.total]: money(total), [itemsText.left]: money(wallet - total) };
  };

  return (
    <div class="shop card">
      <header class="shop-front">
        <h2>{itemsText.shop}</h2>
        <span class="wallet">{money(wallet)}</span>
        <OfferButton offer={shop.leave} class="secondary" shortcut="Escape">
          <Icon name="back" />
          {itemsText.leave}
        </OfferButton>
      </header>
      <nav class="shop-index" aria-label={itemsText.divisions}>
        {shop.divisions.map(({ category }) => (
          <button
            key={category.id}
            type="button"
            class="button"
            onClick={() => unfold(category.id)}
          >
            {category.label}
          </button>
        ))}
      </nav>
      {shop.divisions.map(({ category, items }, index) => (
        <details
          key={category.id}
          id={divisionId(category.id)}
          class="fold shop-division"
          open={index === 0}
        >
          <summary>
            <h3>{category.label}</h3> <span class="chip">{items.length}</span>
          </summary>
          <div class="shelf">
            {items.map((ware) => (
              <Ware key={ware.item.id} ware={ware} onChoose={() => choose(ware)} />
            ))}
          </div>
        </details>
      ))}
      {chosen && (
        <QuantityDialog
          item={chosen.item}
          most={chosen.most}
          action={itemsText.buy}
          sums={(quantity) => sums(chosen, quantity)}
          onConfirm={(quantity) => purchase(chosen, quantity)}
          onClose={() => setChosenId(null)}
        />
      )}
    </div>
  );
}

function Ware({ ware, onChoose }: { ware: ShopItem; onChoose: () => void }) {
  const { item, price, owned, buy } = ware;
  return (
    <button type="button" class="ware" aria-disabled={buy.refusal !== null} onClick={onChoose}>
      <ItemPicture id={item.id} />
      <span class="ware-words">
        <strong>{item.label}</strong>
        <small class="soft">{item.description}</small>
        <Marker marker={ware.marker} />
        {owned > 0 && <small>{itemsText.owned(owned)}</small>}
        {buy.refusal && <small class="refusal">{buy.refusal}</small>}
      </span>
      <span class="ware-price">{money(price)}</span>
    </button>
  );
}
