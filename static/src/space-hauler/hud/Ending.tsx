// Victory or defeat, with what each defence did and what hurt the most.

import { DEFENCES, HAZARDS } from "../rules/balance";
import { figure, TEXTS } from "../texts";
import { Gauge } from "./parts";
import { StartButton, type StartProps } from "./Title";

export function Ending({ session, onStart }: StartProps) {
  const { tally, balance, phase, hull, cleared } = session.run;
  const isWon = phase === "won";
  const seconds = Math.round(tally.seconds);
  const totals = [
    [TEXTS.totals.cleared, cleared],
    [TEXTS.totals.kills, tally.kills],
    [TEXTS.totals.rocks, tally.rocks],
    [TEXTS.totals.scrap, tally.scrap],
    [TEXTS.totals.time, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`],
  ];
  const hazards = { ...balance.enemies, ...balance.asteroids };
  return (
    <div class="split">
      <div class="clear" />
      <section class={`panel ending ${phase}`}>
        <h1>{isWon ? TEXTS.won : TEXTS.lost}</h1>
        <p>{isWon ? TEXTS.wonDetail(hull) : TEXTS.lostDetail}</p>
        <dl class="totals">
          {totals.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <Ranking
          title={TEXTS.dealt}
          kind="hull"
          rows={DEFENCES.map((id) => [balance.defences[id].name, tally.dealt[id]])}
        />
        <Ranking
          title={TEXTS.suffered}
          kind="cruiser"
          rows={HAZARDS.map((id) => [hazards[id].name, tally.suffered[id]])}
        />
        <div class="actions">
          <StartButton onStart={onStart} label={TEXTS.start} />
          <button type="button" class="button" onClick={() => session.showTitle()}>
            {TEXTS.toTitle}
          </button>
        </div>
      </section>
    </div>
  );
}

interface RankingProps {
  title: string;
  kind: string;
  rows: [name: string, value: number][];
}

function Ranking({ title, kind, rows }: RankingProps) {
  const ranked = rows.filter(([, value]) => value > 0).sort((one, other) => other[1] - one[1]);
  const max = ranked[0]?.[1] ?? 1;
  return (
    <section class="gauges" aria-label={title}>
      <h2>{title}</h2>
      {ranked.length === 0 && <p>{TEXTS.nothing}</p>}
      {ranked.map(([label, value]) => (
        <Gauge key={label} {...{ kind, label, value, max }} reading={figure(Math.round(value))} />
      ))}
    </section>
  );
}
