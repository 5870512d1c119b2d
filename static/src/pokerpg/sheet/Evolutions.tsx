// What a Pokémon can become, and what each evolution still lacks.
import { OfferButton } from "../journey/OfferButton";
import { Sprite } from "../parts/Sprite";
import { sheetText } from "../text/items";
import type { Sheet } from "../views";
import "./sheet.css";

export function Evolutions({ sheet: { evolutions, evolve } }: { sheet: Sheet }) {
  if (evolutions.length === 0) return null;
  return (
    <section class="evolutions" aria-label={sheetText.evolutions}>
      <h4 class="soft">{sheetText.evolutions}</h4>
      {evolutions.map(({ name, look, needs }) => (
        <div key={look.species} class="evolution-path">
          <Sprite look={look} />
          <div>
            <strong>{name}</strong>
            <ul>
              {needs.map(({ text, is_met }) => (
                <li key={text} data-met={is_met}>
                  <span role="img" aria-label={is_met ? sheetText.met : sheetText.missing}>
                    {is_met ? "✓" : "○"}
                  </span>{" "}
                  {text}
                </li>
              ))}
            </ul>
          </div>
        </div>
      ))}
      {evolve && (
        <OfferButton offer={evolve} class="primary">
          {sheetText.evolve}
        </OfferButton>
      )}
    </section>
  );
}
