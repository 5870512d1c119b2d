// Buys items for boss fights with the account's balance. It needs no journey, and no Arena.

import { useState } from "preact/hooks";
import { doWithout, explain } from "../connection/failures";
import { notify } from "../parts/notices";
import { ItemPicture } from "../parts/Sprite";
import { announce } from "../playback/moments";
import { QuantityDialog } from "../shop/QuantityDialog";
import { arenaText as text } from "../text/bosses";
import { money } from "../text/common";
import { buyWare, fetchShop, type Shop, type Ware } from "./requests";
import "./bosses.css";

export function PreparationShop({
  shop,
  onChange,
}: {
  shop: Shop;
  onChange: (shop: Shop) => void;
}) {
  const [chosen, setChosen] = useState<Ware | null>(null);
  const choose = (ware: Ware) => {
    if (ware.most > 0) setChosen(ware);
    else notify(`${ware.item.description} ${ware.price ? text.tooDear(ware.price) : ""}`);
  };
  const buy = ({ item }: Ware, quantity: number) => {
    setChosen(null);
    buyWare(item.id, quantity).then(
      (after) => {
        onChange(after);
        announce([{ kind: "buys" }]);
        notify(text.bought(quantity, item.label), "good");
      },
      (error) => {
        notify(explain(error));
        // It may have gone through though its answer was lost, and must not be bought twice.
        fetchShop().then(onChange, doWithout);
      },
    );
  };

  return (
    <section class="card preparation" aria-label={text.shop}>
      <header>
        <h2>{text.shop}</h2>
        <strong>
          {text.balance}: {money(shop.balance)}
        </strong>
      </header>
      <p class="soft">{shop.rule}</p>
      {shop.shelves.map(({ category, wares }) => (
        <details key={category.id} class="fold">
          <summary>{category.label}</summary>
          <div class="preparation-wares">
            {wares.map((ware) => (
              <button
                key={ware.item.id}
                type="button"
                class="button"
                aria-disabled={ware.most === 0}
                onClick={() => choose(ware)}
              >
                <ItemPicture id={ware.item.id} />
                <span>
                  {ware.item.label}
                  <small>
                    {ware.price ? money(ware.price) : text.prizeOnly}
                    {ware.owned > 0 && ` · ${text.owned(ware.owned)}`}
                  </small>
                </span>
              </button>
            ))}
          </div>
        </details>
      ))}
      {chosen && (
        <QuantityDialog
          item={chosen.item}
          most={chosen.most}
          action={text.buy}
          sums={(quantity) => ({
            [text.total]: money(quantity * chosen.price),
            [text.left]: money(shop.balance - quantity * chosen.price),
          })}
          onConfirm={(quantity) => buy(chosen, quantity)}
          onClose={() => setChosen(null)}
        />
      )}
    </section>
  );
}
