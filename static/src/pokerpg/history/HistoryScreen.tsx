// The player's journeys, then one journey's battles, then one battle, as the address deepens.
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { api } from "../../common/api/client";
import { addresses } from "../addresses";
import { answered } from "../connection/failures";
import { fetchJourneys } from "../connection/journeys";
import { Loaded } from "../hub/Hub";
import type { HubProps } from "../hub/screens";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { iconUrl } from "../parts/Sprite";
import { historyText as text } from "../text/history";
import { pokemonText } from "../text/pokemon";
import { startText } from "../text/start";
import type { JourneyCard, Look, PastBattle } from "../views";
import { OwnBattle } from "./OwnBattle";

export function HistoryScreen({ parts: [journey, number] }: HubProps) {
  if (journey) return <Battles key={journey} journey={journey} watched={Number(number)} />;
  return (
    <Loaded fetch={fetchJourneys}>
      {({ under_way, finished }) => {
        const cards = [...under_way, ...finished];
        return (
          <>
            <p class="soft">{cards.length > 0 ? text.about : text.noJourneys}</p>
            <ul class="history">
              {cards.map(({ id, summary, played_at }) => (
                <Row key={id} to={addresses.hub("historico", id)} look={summary.look}>
                  <JourneyWords summary={summary} />
                  <small class="soft">{startText.when(played_at)}</small>
                </Row>
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}

function Battles({ journey, watched }: { journey: string; watched: number }) {
  const fetchHistory = useCallback(() => {
    const params = { path: { journey_id: journey } };
    return answered(api.GET("/api/pokerpg/journeys/{journey_id}/battles", { params }));
  }, [journey]);
  return (
    <Loaded fetch={fetchHistory}>
      {({ summary, battles }, reload) => {
        const battle = battles.find(({ number }) => number === watched);
        if (battle) {
          return <OwnBattle key={watched} journey={journey} battle={battle} onChange={reload} />;
        }
        return (
          <>
            <div class="account-row">
              <p class="history-words">
                <JourneyWords summary={summary} />
              </p>
              <Link to={addresses.journey(journey)} class="button">
                {text.openJourney}
              </Link>
            </div>
            <h2>{text.battles}</h2>
            {battles.length === 0 && <p class="soft">{text.noBattles}</p>}
            <ul class="history">
              {battles.map((each) => (
                <BattleRow key={each.number} journey={journey} battle={each} />
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}

function JourneyWords({ summary }: Pick<JourneyCard, "summary">) {
  const { name, level, result, score, region } = summary;
  return (
    <>
      <strong>
        <bdi>{name}</bdi> <span class="soft">{pokemonText.level(level)}</span>
      </strong>
      <small>
        {result ? startText.results[result] : text.underWay} · {startText.points(score)} ·{" "}
        {region.label} · {startText.kind(summary)}
      </small>
    </>
  );
}

function BattleRow({ journey, battle }: { journey: string; battle: PastBattle }) {
  const { foes, title, route_name, outcome } = battle.heading;
  return (
    <Row to={addresses.hub("historico", journey, String(battle.number))} look={foes[0]?.look}>
      <strong>{foes.map(({ name }) => name).join(", ")}</strong>
      <small class="soft">
        {title} · {route_name}
      </small>
      <span class="chips">
        <span class={`chip ${outcome === "won" ? "chip-up" : ""}`}>{text.outcomes[outcome]}</span>
        {battle.share_token && <span class="chip">{text.shared}</span>}
      </span>
    </Row>
  );
}

function Row({ to, look, children }: { to: string; look?: Look; children: ComponentChildren }) {
  return (
    <li>
      <Link to={to} class="card">
        {look && <img src={iconUrl(look)} alt="" width={48} height={48} />}
        <span class="history-words">{children}</span>
        <Icon name="play" />
      </Link>
    </li>
  );
}
