// A Pokémon's moves, each with its facts and the arrows that reorder it.
import { OfferButton } from "../journey/OfferButton";
import { MoveFacts, MoveHeading } from "../parts/MoveFacts";
import { sheetText } from "../text/items";
import type { Offer, Sheet } from "../views";
import "./sheet.css";

export function MoveList({ sheet: { moves, swaps } }: { sheet: Sheet }) {
  return (
    <ul class="move-list">
      {moves.map((move, position) => (
        <li key={move.id}>
          <details class="fold">
            <summary>
              <MoveHeading move={move} />
            </summary>
            <MoveFacts move={move} />
          </details>
          {swaps.length > 0 && (
            <>
              <Arrow offer={swaps[position - 1]} label={sheetText.moveUp(move.name)} sign="▲" />
              <Arrow offer={swaps[position]} label={sheetText.moveDown(move.name)} sign="▼" />
            </>
          )}
        </li>
      ))}
    </ul>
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
