// A list of journeys to open, end or delete.
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { Backdrop } from "../backdrops/Backdrop";
import { explain } from "../connection/failures";
import { deleteJourney, endJourney } from "../connection/journeys";
import { go } from "../navigation";
import { Confirmation } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { notify } from "../parts/notices";
import { Sprite } from "../parts/Sprite";
import { journeyText } from "../text/journey";
import { missionsText } from "../text/missions";
import { nestText } from "../text/nest";
import { pokemonText } from "../text/pokemon";
import { startText } from "../text/start";
import { testingText } from "../text/testing";
import type { JourneyCard } from "../views";

interface SavedJourneysProps {
  title: string;
  note?: string;
  cards: JourneyCard[];
  onChange: () => void;
}

export function SavedJourneys({ title, note, cards, onChange }: SavedJourneysProps) {
  const [doomed, setDoomed] = useState<JourneyCard | null>(null);
  const [ending, setEnding] = useState<JourneyCard | null>(null);
  if (cards.length === 0) return null;
  const remove = (id: string) =>
    deleteJourney(id)
      .catch((error) => notify(explain(error), "fault"))
      .then(onChange);
  const end = (id: string) =>
    endJourney(id).then(
      () => go(addresses.journey(id)),
      (error) => notify(explain(error), "fault"),
    );

  return (
    <section class="saves" aria-label={title}>
      <h2>{title}</h2>
      {note && <p class="soft">{note}</p>}
      <ul>
        {cards.map((card) => (
          <Save
            key={card.id}
            card={card}
            onEnd={() => setEnding(card)}
            onRemove={() => setDoomed(card)}
          />
        ))}
      </ul>
      {ending && (
        <Confirmation
          title={journeyText.endTitle}
          text={journeyText.endText}
          action={journeyText.endAction}
          onConfirm={() => end(ending.id)}
          onClose={() => setEnding(null)}
        />
      )}
      {doomed && (
        <Confirmation
          title={startText.removeTitle}
          text={startText.removeText(doomed.summary.name)}
          action={startText.removeAction}
          onConfirm={() => remove(doomed.id)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}

interface SaveProps {
  card: JourneyCard;
  onEnd: () => void;
  onRemove: () => void;
}

function Save({ card, onEnd, onRemove }: SaveProps) {
  const { name, look, level, region, route_name, biome, result, score, honour } = card.summary;
  return (
    <li class="save card">
      <Link to={addresses.journey(card.id)}>
        <span class="save-picture">
          <Backdrop biome={biome} still />
          <Sprite look={look} />
        </span>
        <span class="save-words">
          <strong>
            {name} <span class="soft">{pokemonText.level(level)}</span>{" "}
            {card.summary.is_test && <span class="chip chip-boss">{testingText.mark}</span>}
          </strong>
          <small>
            {result ? `${startText.results[result]} · ${startText.points(score)}` : route_name}
          </small>
          {card.has_ready_egg && <small>🥚 {nestText.ready}</small>}
          {card.summary.is_unverified && <small>{startText.unverified}</small>}
          {honour && <small>{missionsText.honour(honour)}</small>}
          <small class="soft">
            {region.label} · {startText.kind(card.summary)} · {startText.when(card.played_at)}
          </small>
        </span>
      </Link>
      {!result && (
        <button type="button" class="button quiet" aria-label={startText.end(name)} onClick={onEnd}>
          <Icon name="flag" />
        </button>
      )}
      <button
        type="button"
        class="button quiet"
        aria-label={startText.remove(name)}
        onClick={onRemove}
      >
        <Icon name="trash" />
      </button>
    </li>
  );
}
