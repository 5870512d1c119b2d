// The items brought to a boss fight, each with whom it could be used on.
import { OfferButton, Refusals } from "../journey/OfferButton";
import { ItemPicture } from "../parts/Sprite";
import { arenaText as text } from "../text/bosses";
import type { ArenaTurn } from "./requests";
import "./arena.css";

interface SupplyListProps {
  supplies: ArenaTurn["supplies"];
  onTaken: () => void;
}

export function SupplyList({ supplies, onTaken }: SupplyListProps) {
  return (
    <>
      {supplies.map(({ item, count, aims }) => {
        const usable = aims.filter(({ offer }) => !offer.refusal);
        return (
          <section key={item.id} class="arena-supply" aria-label={item.label}>
            <ItemPicture id={item.id} />
            <p>
              <strong>
                {item.label} ×{count}
              </strong>{" "}
              <small class="soft">{item.description}</small>
            </p>
            <div class="button-row">
              {usable.map(({ target, target_name, offer }) => (
                <OfferButton key={target} offer={offer} onTaken={onTaken}>
                  {target_name ?? text.use}
                </OfferButton>
              ))}
              {usable.length === 0 && <Refusals offers={aims.map(({ offer }) => offer)} />}
            </div>
          </section>
        );
      })}
    </>
  );
}
