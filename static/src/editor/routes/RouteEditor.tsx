// A region's routes in order of play, beside the open one.
import { useEffect, useState } from "preact/hooks";
import { Backdrop } from "../../pokerpg/backdrops/Backdrop";
import { address, open } from "../draft/address";
import { bench } from "../draft/Bench";
import { useDraft } from "../draft/context";
import type { Draft, Entry } from "../draft/Draft";
import { Adder, Browser, RowLink } from "../parts/Browser";
import { routeText } from "../text";
import { RouteForm } from "./RouteForm";
import "./routes.css";

const KINDS = ["ordinary", "final", "sanctuary"];

function routesOf(draft: Draft, region: string): Entry<"routes">[] {
  const rank = ([, route]: Entry<"routes">) =>
    KINDS.indexOf(route.kind) + (route.is_retired ? KINDS.length : 0);
  const routes = draft.entries("routes").filter(([, route]) => route.region === region);
  return routes.sort((a, b) => rank(a) - rank(b));
}

const isOrdinary = ([, route]: Entry<"routes">) => route.kind === "ordinary" && !route.is_retired;

/** It comes after the last ordinary route, and starts from that one's levels. */
function addRoute(draft: Draft, region: string, name: string): string {
  const routes = routesOf(draft, region);
  const last = routes.findLast(isOrdinary)?.[1];
  const position = (last?.position ?? 0) + 1;
  for (const [id, route] of routes) {
    if (route.position >= position) draft.change("routes", id, { position: route.position + 1 });
  }
  const route = {
    ...{ name, region, position, kind: "ordinary", is_retired: false },
    ...{ biome: "meadow", atmosphere: "", weather: null, terrain: null, herd_percent: 0 },
    ...{ residents: [], mythicals: [], alpha: null, legendaries: [] },
    unlock_level: last?.unlock_level ?? 1,
    min_level: last?.min_level ?? 2,
    max_level: last?.max_level ?? 5,
  };
  return draft.add("routes", route, `${region} ${name}`);
}

function RouteEditor() {
  const draft = useDraft();
  const { regions } = draft.workspace.value;
  const ofOpenRoute = draft.row("routes", address.value.id)?.region;
  const [region, setRegion] = useState(ofOpenRoute ?? Object.keys(regions)[0] ?? "");
  useEffect(() => {
    if (ofOpenRoute) setRegion(ofOpenRoute);
  }, [ofOpenRoute]);
  const routes = routesOf(draft, region);
  const peers = routes.filter(isOrdinary).map(([id]) => id);
  const add = (name: string) => open(addRoute(draft, region, name));

  return (
    <Browser
      table="routes"
      title={routeText.title}
      action={<Adder table="routes" title={routeText.add} onName={add} />}
      form={(id) => <RouteForm id={id} />}
    >
      <select
        class="field"
        aria-label={routeText.region}
        value={region}
        onChange={(event) => setRegion(event.currentTarget.value)}
      >
        {Object.entries(regions).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <ol class="rows">
        {routes.map(([id, route], index) => (
          <RowLink
            key={id}
            table="routes"
            id={id}
            peers={peers}
            detail={[
              routeText.levels(route.min_level, route.max_level),
              ...(route.kind === "ordinary" ? [] : [draft.choiceOf("routes", "kind", route.kind)]),
            ].join(" · ")}
            lead={
              <span class="route-thumb">
                <Backdrop biome={route.biome} still />
                {!route.is_retired && <i>{index + 1}</i>}
              </span>
            }
          />
        ))}
      </ol>
    </Browser>
  );
}

export default bench("routes", RouteEditor);
