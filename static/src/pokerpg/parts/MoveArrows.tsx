// The two buttons that move a move up or down its list.
import { OfferButton } from "../journey/OfferButton";
import { sheetText } from "../text/items";
import type { Offer } from "../views";
import "./move-arrows.css";

interface MoveArrowsProps {
  name: string;
  position: number;
  /** Each swaps the move at its position with the next one. */
  swaps: Offer[];
}

export function MoveArrows({ name, position, swaps }: MoveArrowsProps) {
  if (swaps.length === 0) return null;
  return (
    <>
      <Arrow offer={swaps[position - 1]} label={sheetText.moveUp(name)} sign="▲" />
      <Arrow offer={swaps[position]} label={sheetText.moveDown(name)} sign="▼" />
    </>
  );
}

function Arrow({ offer, label, sign }: { offer: Offer | undefined; label: string; sign: string }) {
  if (!offer) return <span class="move-arrow" />;
  return (
    <OfferButton offer={offer} class="quiet move-arrow" label={label}>
      {sign}
    </OfferButton>
  );
}
