// The daily challenge, or that of the day that the address names, with its ranking.
import { useCallback, useEffect, useState } from "preact/hooks";
import { api } from "../../common/api/client";
import { account, attempt } from "../account/account";
import { addresses } from "../addresses";
import { Backdrop } from "../backdrops/Backdrop";
import { answered } from "../connection/failures";
import { hourOfDay } from "../connection/stamp";
import { Loaded } from "../hub/Hub";
import type { HubProps } from "../hub/screens";
import { go } from "../navigation";
import { Confirmation } from "../parts/Dialog";
import { Link } from "../parts/Link";
import { Sprite } from "../parts/Sprite";
import { dailyText as text } from "../text/ranking";
import type { DailyChallenge } from "../views";
import { BoardView } from "./Board";

const MINUTE_MS = 60_000;

interface ChallengeProps {
  challenge: DailyChallenge;
  reload: () => void;
}

export function DailyScreen({ parts: [day] }: HubProps) {
  const fetchChallenge = useCallback(
    () => answered(api.GET("/api/pokerpg/daily", { params: { query: { day } } })),
    [day],
  );
  return (
    <Loaded key={day} fetch={fetchChallenge}>
      {(challenge, reload) => <Challenge challenge={challenge} reload={reload} />}
    </Loaded>
  );
}

function Challenge({ challenge, reload }: ChallengeProps) {
  const { day, starter, region_name, biome, is_open, previous_day, next_day } = challenge;
  return (
    <>
      <section class="daily card">
        <div class="daily-picture">
          <Backdrop biome={biome} />
          <Sprite look={starter.look} isAlive />
        </div>
        <div class="daily-words">
          <p class="soft">{text.day(day)}</p>
          <h2>{text.pairing(starter.name, region_name)}</h2>
          <Entrance challenge={challenge} reload={reload} />
          <ul>
            {text.rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
          <small class="soft">
            {is_open ? <Countdown challenge={challenge} reload={reload} /> : text.closed}
          </small>
        </div>
      </section>
      <h2>{text.board}</h2>
      <BoardView board={challenge.board} />
      <div class="button-row">
        {previous_day && (
          <Link to={addresses.hub("desafio", previous_day)} class="button">
            {text.previous}
          </Link>
        )}
        {!is_open && (
          <Link to={addresses.hub("desafio", next_day ?? "")} class="button">
            {text.next}
          </Link>
        )}
      </div>
    </>
  );
}

function Entrance({ challenge: { day, is_open, attempt: made, board }, reload }: ChallengeProps) {
  const [isAsking, setAsking] = useState(false);
  const start = () => {
    const request = api.POST("/api/pokerpg/daily", { body: { day, hour: hourOfDay() } });
    // Whatever refused it, such as the turn of the day, has made this screen out of date.
    attempt(answered(request).finally(reload), ({ journey }) => {
      if (journey) go(addresses.journey(journey));
    });
  };

  if (made?.journey) {
    return (
      <Link to={addresses.journey(made.journey)} class="button primary large">
        {board.mine ? text.review : text.resume}
      </Link>
    );
  }
  if (made) return <p>{text.deleted}</p>;
  if (!is_open) return null;
  if (account.value?.email === null) {
    return (
      <a href={addresses.signInFor("desafio")} class="button primary large">
        {text.signIn}
      </a>
    );
  }
  return (
    <>
      <button type="button" class="button primary large" onClick={() => setAsking(true)}>
        {text.start}
      </button>
      {isAsking && (
        <Confirmation
          title={text.sureTitle}
          text={text.sureText}
          action={text.sureAction}
          onConfirm={start}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Countdown({ challenge, reload }: ChallengeProps) {
  const [now, setNow] = useState(Date.now());
  const closesAt = Date.parse(challenge.closes_at);
  useEffect(() => {
    const timer = setInterval(() => {
      setNow(Date.now());
      if (Date.now() >= closesAt) reload();
    }, MINUTE_MS);
    return () => clearInterval(timer);
  }, [closesAt, reload]);
  return <>{text.closesIn(Math.max(0, Math.ceil((closesAt - now) / MINUTE_MS)))}</>;
}
