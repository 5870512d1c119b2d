// A list of journeys to open or delete.
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { Backdrop } from "../backdrops/Backdrop";
import { deleteJourney, explain } from "../connection/journeys";
import { Confirmation } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { notify } from "../parts/notices";
import { Sprite } from "../parts/Sprite";
import { pokemonText } from "../text/pokemon";
import { startText } from "../text/start";
import type { JourneyCard } from "../views";

interface SavedJourneysProps {
  title: string;
  cards: JourneyCard[];
  onChange: () => void;
}

export function SavedJourneys({ title, cards, onChange }: SavedJourneysProps) {
  const [doomed, setDoomed] = useState<JourneyCard | null>(null);
  if (cards.length === 0) return null;
  const remove = (id: string) =>
    deleteJourney(id)
      .catch((error) => notify(explain(error), "fault"))
      .then(onChange);

  return (
    <section class="saves" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {cards.map((card) => (
          <Save key={card.id} card={card} onRemove={() => setDoomed(card)} />
        ))}
      </ul>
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

function Save({ card, onRemove }: { card: JourneyCard; onRemove: () => void }) {
  const { name, look, level, mode, region, route_name, biome, result, score } = card.summary;
  return (
    <li class="save card">
      <Link to={addresses.journey(card.id)}>
        <span class="save-picture">
          <Backdrop biome={biome} still />
          <Sprite look={look} />
        </span>
        <span class="save-words">
          <strong>
            {name} <span class="soft">{pokemonText.level(level)}</span>
          </strong>
          <small>
            {result ? `${startText.results[result]} · ${startText.points(score)}` : route_name}
          </small>
          <small class="soft">
            {region.label} · {mode.label} · {startText.when(card.played_at)}
          </small>
        </span>
      </Link>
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
