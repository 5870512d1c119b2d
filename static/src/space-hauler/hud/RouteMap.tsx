// The map between stretches.

import { scrapFactor } from "../rules/figures";
import type { NodeKind } from "../rules/route";
import { choices, type Run } from "../rules/run";
import { ABOUT, TEXTS } from "../texts";
import { HullGauge, Wallet } from "./Cockpit";
import { Portrait } from "./Pictures";
import { type Props, Tool } from "./parts";
import { ShipPanel } from "./Upgrades";

function nameOf({ balance }: Run, kind: NodeKind): string {
  return kind === "station" ? TEXTS.station : balance.stretches[kind].name;
}

/** In percent of the chart: left to right, or bottom to top on an upright screen. */
function spotOf({ route }: Run, layer: number, place: number) {
  const along = ((layer + 0.5) / route.length) * 100;
  const across = ((place + 0.5) / (route[layer]?.length ?? 1)) * 100;
  return innerHeight > innerWidth ? { x: across, y: 100 - along } : { x: along, y: across };
}

/** For each layer, the places that the ship has been to or can still get to. */
function reachable(run: Run): Set<number>[] {
  const layers = [...run.path.map((place) => new Set([place])), new Set(choices(run))];
  for (const nodes of run.route.slice(run.path.length, -1)) {
    const from = [...(layers.at(-1) ?? [])];
    layers.push(new Set(from.flatMap((place) => nodes[place]?.next ?? [])));
  }
  return layers;
}

export function RouteMap({ session }: Props) {
  const { run, news, hand } = session;
  const open = reachable(run);
  const standing = (layer: number, place: number) => {
    if (!open[layer]?.has(place)) return "missed";
    return layer < run.path.length ? "past" : layer === run.path.length ? "next" : "ahead";
  };
  const nodes = run.route.flatMap((row, layer) =>
    row.map((node, place) => ({ ...node, layer, place, ...spotOf(run, layer, place) })),
  );
  const offered = nodes.filter(({ layer, place }) => standing(layer, place) === "next");
  return (
    <div class="screen map">
      <header>
        <h1>{run.path.length > 0 ? TEXTS.afterStretch : TEXTS.route}</h1>
        <HullGauge session={session} />
        <Wallet session={session} />
        <Tool icon="ship" label={TEXTS.ship} onClick={() => session.toggleShip()} />
        <Tool icon="close" label={TEXTS.toTitle} onClick={() => session.showTitle()} />
      </header>
      {news.map((id) => (
        <p key={id} class="news">
          <Portrait of={id} /> {TEXTS.unlocked(run.balance.defences[id].name)}
        </p>
      ))}
      <div class="chart" style={{ "--layers": run.route.length }}>
        <svg aria-hidden="true">
          {nodes.flatMap(({ layer, place, next, x, y }) =>
            next.map((target) => {
              const end = spotOf(run, layer + 1, target);
              const state = open[layer]?.has(place) ? standing(layer + 1, target) : "missed";
              const ends = { x1: `${x}%`, y1: `${y}%`, x2: `${end.x}%`, y2: `${end.y}%` };
              return <line key={`${layer} ${place} ${target}`} class={state} {...ends} />;
            }),
          )}
        </svg>
        {nodes.map(({ kind, layer, place, x, y }) => (
          <button
            key={`${layer} ${place}`}
            type="button"
            class={`node ${standing(layer, place)}`}
            style={{ left: `${x}%`, top: `${y}%` }}
            title={ABOUT[kind]}
            disabled={standing(layer, place) !== "next"}
            onClick={() => session.choose(place)}
          >
            <Portrait of={kind} />
            <b>{nameOf(run, kind)}</b>
            <Stakes run={run} kind={kind} />
          </button>
        ))}
      </div>
      <dl class="legend">
        {offered.map(({ kind }) => (
          <div key={kind}>
            <dt>{nameOf(run, kind)}:</dt> <dd>{ABOUT[kind]}</dd>
          </div>
        ))}
      </dl>
      {hand.isShipOpen && <ShipPanel session={session} />}
    </div>
  );
}

function Stakes({ run: { balance }, kind }: { run: Run; kind: NodeKind }) {
  if (kind === "station") return <small class="safe">{TEXTS.repairs}</small>;
  const { risk } = balance.stretches[kind];
  const bonus = Math.round((scrapFactor(balance, kind) - 1) * 100);
  if (kind === "destination" && risk === 0) return <small>{balance.enemies.cruiser.name}</small>;
  return (
    <small class={risk === 0 ? "safe" : ""}>
      {TEXTS.risk(risk)} {bonus > 0 && <span>{TEXTS.bonus(bonus)}</span>}
    </small>
  );
}
