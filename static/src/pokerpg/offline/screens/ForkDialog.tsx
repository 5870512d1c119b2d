// The two lines of a fork, side by side. Nothing is lost unless the player deletes it.

import { useState } from "preact/hooks";
import { api } from "../../../common/api/client";
import { attempt } from "../../account/account";
import { addresses } from "../../addresses";
import { Backdrop } from "../../backdrops/Backdrop";
import { doWithout } from "../../connection/failures";
import { deleteJourney } from "../../connection/journeys";
import { go } from "../../navigation";
import { Confirmation, Dialog } from "../../parts/Dialog";
import { Sprite } from "../../parts/Sprite";
import { duration } from "../../text/career";
import { forkText as text } from "../../text/offline";
import { pokemonText } from "../../text/pokemon";
import { startText } from "../../text/start";
import type { Fork, ForkLine } from "../formats";
import { forks } from "../kit";

export function ForkDialog({ fork }: { fork: Fork }) {
  const [doomed, setDoomed] = useState<ForkLine | null>(null);
  const { first, second } = fork;
  const settle = () => {
    forks.value = forks.value.filter(({ second: { card } }) => card.id !== second.card.id);
    const params = { path: { journey_id: second.card.id } };
    // If this is lost, the player is only asked again.
    api.DELETE("/api/pokerpg/offline/forks/{journey_id}", { params }).catch(doWithout);
  };
  const resume = ({ card }: ForkLine) => {
    settle();
    go(addresses.journey(card.id));
  };
  const remove = (line: ForkLine) =>
    attempt(deleteJourney(line.card.id), () => resume(line === first ? second : first));

  if (doomed) {
    return (
      <Confirmation
        title={startText.removeTitle}
        text={startText.removeText(doomed.card.summary.name)}
        action={startText.removeAction}
        onConfirm={() => remove(doomed)}
        onClose={() => setDoomed(null)}
      />
    );
  }
  return (
    <Dialog title={text.title} onClose={settle}>
      <p>{text.about}</p>
      <div class="fork">
        {[first, second].map((line) => (
          <Line
            key={line.card.id}
            title={line === first ? text.first : text.second}
            line={line}
            onResume={() => resume(line)}
            onRemove={() => setDoomed(line)}
          />
        ))}
      </div>
      <button type="button" class="button" onClick={settle}>
        {text.later}
      </button>
    </Dialog>
  );
}

interface LineProps {
  title: string;
  line: ForkLine;
  onResume: () => void;
  onRemove: () => void;
}

function Line({ title, line: { card, seconds_played }, onResume, onRemove }: LineProps) {
  const { name, look, level, route_name, biome, result, score, is_unverified } = card.summary;
  return (
    <section class="fork-line" aria-label={title}>
      <h3>{title}</h3>
      <span class="save-picture">
        <Backdrop biome={biome} still />
        <Sprite look={look} />
      </span>
      <strong>
        {name} <span class="soft">{pokemonText.level(level)}</span>
      </strong>
      <small>
        {route_name}
        {result && ` · ${startText.results[result]}`}
        <br />
        {startText.points(score)} · {text.played(duration(seconds_played))}
        <br />
        {text.when(card.played_at)}
      </small>
      <small class="soft">{is_unverified ? text.unverified : text.counts}</small>
      <button type="button" class="button primary" onClick={onResume}>
        {text.resume}
      </button>
      <button type="button" class="button quiet" onClick={onRemove}>
        {text.remove}
      </button>
    </section>
  );
}
