// “Simular”: follows the job, and charts each level as it arrives.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../common/api/client";
import { useDraft } from "../draft/context";
import type { Schemas } from "../draft/edits";
import { dataOf, reach, wordsFor } from "../draft/requests";
import { Chart, type Series } from "../parts/Chart";
import { simulationText as words } from "../text";

type Report = Schemas["SimulationReport"];
type Measure = keyof Schemas["RouteMeasures"];

const SIMULATIONS = "/api/editor/pokerpg/simulations";
const POLL_MS = 500;
const CHARTS: { measure: Measure; top?: number; digits?: number }[] = [
  { measure: "win_percent", top: 100 },
  { measure: "boss_win_percent", top: 100 },
  { measure: "turns", digits: 1 },
  { measure: "xp" },
];

export function Simulation({ route }: { route: string }) {
  const draft = useDraft();
  const [report, setReport] = useState<Report | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const [simulated, setSimulated] = useState("");
  const current = JSON.stringify(draft.row("routes", route));
  const isRunning = report?.state === "running";
  const fail = (error: unknown) => {
    setReport(null);
    setTrouble(wordsFor(error));
  };

  useEffect(() => {
    if (report?.state !== "running") return;
    let isWanted = true;
    const poll = () =>
      dataOf(api.GET(`${SIMULATIONS}/{number}`, { params: { path: { number: report.id } } })).then(
        (next) => isWanted && setReport(next),
        (error) => isWanted && fail(error),
      );
    const timer = setTimeout(poll, POLL_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [report]);

  const start = () => {
    setTrouble(null);
    setSimulated(current);
    const body = { route, edits: draft.edits.value };
    dataOf(api.POST(SIMULATIONS, { body })).then(setReport, fail);
  };
  const stop = () => {
    setReport(null);
    reach(api.DELETE(SIMULATIONS)).catch(fail);
  };
  const complaint = report?.state === "failed" ? words.failed : trouble;

  return (
    <section class="group" aria-label={words.title}>
      <header class="heading">
        <h3>{words.title}</h3>
        <button type="button" class="button secondary" onClick={isRunning ? stop : start}>
          {isRunning ? words.stop : words.start}
        </button>
      </header>
      <p class="help">{words.about}</p>
      {complaint && (
        <p class="notice bad" role="alert">
          {complaint}
        </p>
      )}
      {isRunning && (
        <progress
          aria-label={words.progress}
          max={report.levels.length}
          value={report.points.length}
        />
      )}
      {report && simulated !== current && <p class="notice">{words.outdated}</p>}
      {report && report.points.length > 0 && <Results report={report} />}
    </section>
  );
}

function Results({ report }: { report: Report }) {
  const names = { live: words.live(report.live_pack), draft: words.draft };
  const kinds = (["live", "draft"] as const).filter((kind) => report.points[0]?.[kind]);
  const seriesOf = (measure: Measure): Series[] =>
    kinds.map((kind) => ({
      kind,
      name: names[kind],
      values: report.points.map((point) => point[kind]?.[measure] ?? null),
    }));
  return (
    <>
      <p class="legend">
        {kinds.map((kind) => (
          <span key={kind} data-series={kind}>
            {names[kind]}
          </span>
        ))}
        {!kinds.includes("live") && words.notLive}
      </p>
      <div class="charts">
        {CHARTS.map(({ measure, ...scale }) => {
          const series = seriesOf(measure);
          const axes = { title: words[measure], xTitle: words.level, xs: report.levels, ...scale };
          const isMeasured = series.some(({ values }) => values[0] !== null);
          return isMeasured && <Chart key={measure} {...axes} series={series} />;
        })}
      </div>
      <p class="help">{words.method(report.wild_fights, report.boss_fights)}</p>
    </>
  );
}
