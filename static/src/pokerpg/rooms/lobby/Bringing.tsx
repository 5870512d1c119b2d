// Choosing what to come with, and on which team.
import { useState } from "preact/hooks";
import { Loaded } from "../../hub/Hub";
import { Dialog } from "../../parts/Dialog";
import { notify } from "../../parts/notices";
import { iconUrl } from "../../parts/Sprite";
import { money } from "../../text/common";
import { pokemonText } from "../../text/pokemon";
import { roomText, bringText as text } from "../../text/rooms";
import { RoomButton, useRoom } from "../context";
import { fetchBelongings } from "../requests";
import type { Belonging, Belongings, LobbyView, RoomCommand, Source } from "../views";
import { Options } from "./Options";

export function Bringing({ lobby }: { lobby: LobbyView }) {
  const { session, view } = useRoom();
  const [source, setSource] = useState<Source | null>(null);
  const me = view.members.find(({ seat }) => seat === view.me);
  const close = () => setSource(null);

  return (
    <section class="panel card bringing" aria-label={text.title}>
      <h2>{text.title}</h2>
      <div class="options">
        {lobby.sources.map((each) => (
          <button
            key={each}
            type="button"
            class="button"
            aria-pressed={me?.stakes?.id === each}
            onClick={() => setSource(each)}
          >
            {text.sources[each]}
          </button>
        ))}
        <button
          type="button"
          class="button"
          aria-pressed={me?.readiness === "watching"}
          onClick={() => session.send({ kind: "spectate" })}
        >
          {text.spectate}
        </button>
      </div>
      {lobby.squads.length > 0 && <Options title={roomText.squads} options={lobby.squads} />}
      {lobby.loan && (
        <div class="options">
          <RoomButton offer={lobby.loan.centre} />
          <span class="wallet">{money(lobby.loan.money)}</span>
        </div>
      )}
      {source && (
        <Dialog title={text.sources[source]} onClose={close}>
          <p class="soft">{text.notes[source]}</p>
          <Loaded fetch={fetchBelongings}>
            {(belongings) => <Picker source={source} belongings={belongings} onDone={close} />}
          </Loaded>
        </Dialog>
      )}
    </section>
  );
}

interface PickerProps {
  source: Source;
  belongings: Belongings;
  onDone: () => void;
}

function Picker({ source, belongings, onDone }: PickerProps) {
  const { session, view } = useRoom();
  const [team, setTeam] = useState<string[]>([]);
  const { journeys, guests, famers, most_famers } = belongings;
  const options = { journey: journeys, guest: guests, hall: famers }[source];
  const brought = view.lobby?.loan?.journey;

  // A notice cannot be seen behind a dialog, so it closes whatever the answer will be.
  const bring = (command: RoomCommand) => {
    onDone();
    session.send(command);
  };
  const pick = ({ id, refusal }: Belonging) => {
    if (id === brought) onDone();
    else if (refusal) notify(refusal);
    else if (source === "journey") bring({ kind: "bring_journey", journey: id });
    else if (source === "guest") bring({ kind: "bring_guest", species: id });
    else if (team.includes(id)) setTeam(team.filter((each) => each !== id));
    else setTeam([...team, id].slice(-most_famers));
  };

  if (options.length === 0) return <p>{text.none[source]}</p>;
  return (
    <>
      <div class="belongings" data-source={source}>
        {options.map((option) => {
          const refusal = option.id === brought ? null : option.refusal;
          return (
            <button
              key={option.id}
              type="button"
              class="button"
              aria-disabled={refusal !== null}
              aria-pressed={option.id === brought || team.includes(option.id)}
              onClick={() => pick(option)}
            >
              <img src={iconUrl(option.look)} alt="" width={48} height={48} loading="lazy" />
              <span>
                {option.name}
                <small>
                  {[pokemonText.level(option.level), refusal ?? option.detail]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </span>
            </button>
          );
        })}
      </div>
      {source === "hall" && (
        <button
          type="button"
          class="button primary"
          disabled={team.length === 0}
          onClick={() => bring({ kind: "bring_famers", famers: team.map(Number), gear: [] })}
        >
          {text.take(team.length)}
        </button>
      )}
    </>
  );
}
