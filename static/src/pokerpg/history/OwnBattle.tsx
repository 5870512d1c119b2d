// One of the player's own battles, with the link that shares it.
import { useCallback } from "preact/hooks";
import { api } from "../../common/api/client";
import { attempt } from "../account/account";
import { addresses } from "../addresses";
import { answered } from "../connection/failures";
import { Loaded } from "../hub/Hub";
import { copy } from "../parts/clipboard";
import { historyText as text } from "../text/history";
import type { PastBattle } from "../views";
import { Replay } from "./Replay";

const BATTLE = "/api/pokerpg/journeys/{journey_id}/battles/{number}";
const about = (journey_id: string, number: number) => ({
  params: { path: { journey_id, number } },
});

interface OwnBattleProps {
  journey: string;
  battle: PastBattle;
  onChange: () => void;
}

export function OwnBattle({ journey, battle, onChange }: OwnBattleProps) {
  const { number } = battle;
  const fetchFilm = useCallback(
    () => answered(api.GET(BATTLE, about(journey, number))),
    [journey, number],
  );
  return (
    <Loaded fetch={fetchFilm}>
      {(film) => (
        <Replay film={film}>
          <Sharing journey={journey} battle={battle} onChange={onChange} />
        </Replay>
      )}
    </Loaded>
  );
}

function Sharing({ journey, battle: { number, share_token }, onChange }: OwnBattleProps) {
  const link = share_token && location.origin + addresses.hub("batalha", share_token);
  const toggle = () => {
    const send = link ? api.DELETE : api.PUT;
    attempt(answered(send(`${BATTLE}/link`, about(journey, number))), onChange);
  };
  return (
    <section class="account-card card">
      <h2>{text.sharing}</h2>
      <p class="soft">{text.sharingNote}</p>
      {link && (
        <div class="account-form">
          <label>
            {text.link}
            <input class="field" value={link} readOnly onFocus={(e) => e.currentTarget.select()} />
          </label>
          <button type="button" class="button secondary" onClick={() => copy(link, text.copied)}>
            {text.copy}
          </button>
        </div>
      )}
      <button type="button" class="button" onClick={toggle}>
        {link ? text.revoke : text.share}
      </button>
    </section>
  );
}
