// Two players' allies, side by side, until both confirm.
import { useLayoutEffect, useRef } from "preact/hooks";
import { TypeChips } from "../../parts/Chips";
import { iconUrl, Sprite } from "../../parts/Sprite";
import { pokemonText } from "../../text/pokemon";
import { tradeText as text } from "../../text/rooms";
import { RoomButton } from "../context";
import type { TradeCard, TradeSide, TradeView } from "../views";

export function Trade({ trade }: { trade: TradeView }) {
  const { mine, theirs, options, confirm, cancel } = trade;
  const title = text.title(theirs.name);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollIntoView({ block: "center" });
  }, []);

  return (
    <section ref={panel} class="question card trade" aria-label={title}>
      <h2>{title}</h2>
      <div class="trade-sides">
        <Side title={text.give} side={mine} />
        <Side title={text.get} side={theirs} />
      </div>
      <fieldset class="belongings" data-source="guest" aria-label={text.pick}>
        {options.map(({ card, offer }) => (
          <RoomButton key={card.uid} offer={offer} isPressed={card.uid === mine.pick?.uid}>
            <img src={iconUrl(card.look)} alt="" width={48} height={48} />
            <span>
              {card.name}
              <small>{pokemonText.level(card.level)}</small>
            </span>
          </RoomButton>
        ))}
      </fieldset>
      <p class="soft">{confirm.refusal ?? text.note}</p>
      <div class="button-row">
        <RoomButton offer={cancel} />
        <RoomButton offer={confirm} class="primary" />
      </div>
    </section>
  );
}

function Side({ title, side }: { title: string; side: TradeSide }) {
  return (
    <section class="trade-side" aria-label={title}>
      <h3>{title}</h3>
      {side.pick ? <Goods card={side.pick} /> : <p class="soft">{text.undecided}</p>}
      {side.evolves_into && <p data-tone="great">{text.evolves(side.evolves_into)}</p>}
      {side.has_confirmed && <p data-tone="good">{text.confirmed}</p>}
    </section>
  );
}

function Goods({ card }: { card: TradeCard }) {
  // The species is always spelled out, so that no nickname can pass one off as another.
  const name = card.name === card.species_name ? card.name : `${card.name} (${card.species_name})`;
  return (
    <>
      <Sprite look={card.look} />
      <strong>
        {card.look.is_shiny && "✨ "}
        {name} · {pokemonText.level(card.level)}
      </strong>
      <div class="chips">
        <TypeChips types={card.types} />
        {card.item && <span class="chip">🎁 {card.item}</span>}
      </div>
      <small>
        {card.ability} · {card.nature}
      </small>
      <small class="soft">{card.moves.join(", ")}</small>
    </>
  );
}
