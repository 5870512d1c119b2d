// All of one route: scenery, levels, who lives there, its missions and its simulation.
import { Backdrop } from "../../pokerpg/backdrops/Backdrop";
import { addMission, MissionForm } from "../content/MissionForm";
import { useDraft } from "../draft/context";
import type { Shapes } from "../draft/edits";
import { Adder, RowHead, Tags } from "../parts/Browser";
import { Field, Group } from "../parts/Field";
import { routeText } from "../text";
import { Alpha, Legendaries, Mythicals, Residents } from "./Encounters";
import { Simulation } from "./Simulation";

const RESIDENTS_ON_STAGE = 4;

export function RouteForm({ id }: { id: string }) {
  const route = useDraft().row("routes", id);
  if (!route) return null;
  const place = { table: "routes", id } as const;
  const lists = { id, route };
  const isSanctuary = route.kind === "sanctuary";
  const isFinal = route.kind === "final";
  const fixed = route.kind === "ordinary" ? undefined : routeText.fixed;

  return (
    <>
      <RowHead {...place} fixed={fixed} hidden={["kind", "region"]} />
      <div class="columns">
        <div class="stack">
          <Group {...place} title={routeText.scenery}>
            <Scene route={route} />
            <Field {...place} name="name" />
            <Field {...place} name="biome" />
            <Field {...place} name="atmosphere" />
            <div class="fields">
              <Field {...place} name="weather" />
              <Field {...place} name="terrain" />
            </div>
          </Group>
          <Group {...place} title={routeText.difficulty}>
            <div class="fields">
              <Field {...place} name="min_level" />
              <Field {...place} name="max_level" />
              <Field {...place} name="unlock_level" />
              <Field {...place} name="herd_percent" />
            </div>
          </Group>
        </div>
        <div class="stack">
          <Residents {...lists} />
          {(route.kind === "ordinary" || route.alpha) && <Alpha {...lists} />}
          {(isFinal || route.legendaries.length > 0) && <Legendaries {...lists} />}
          {(!isSanctuary || route.mythicals.length > 0) && <Mythicals {...lists} />}
        </div>
      </div>
      <RouteMissions {...lists} />
      <Simulation route={id} />
    </>
  );
}

function Scene({ route }: { route: Shapes["routes"] }) {
  const boss = route.legendaries.at(-1) ?? route.alpha;
  const cast = [...route.residents.slice(0, RESIDENTS_ON_STAGE), ...(boss ? [boss] : [])];
  return (
    <div class="route-scene">
      <Backdrop biome={route.biome} />
      {cast.map((each) => (
        <img
          key={`${each.species} ${each === boss}`}
          src={`/pokerpg/sprites/pokemon/${each.species}/front`}
          alt=""
          data-boss={each === boss}
        />
      ))}
    </div>
  );
}

function RouteMissions({ id, route }: { id: string; route: Shapes["routes"] }) {
  const draft = useDraft();
  const missions = draft.entries("missions").filter(([, mission]) => mission.route === id);
  const adder = (goal: "species" | "alpha") => (
    <Adder
      table="missions"
      title={routeText.addMission[goal]}
      onName={(name) => {
        const species = goal === "species" ? route.residents.slice(0, 1) : [];
        const fields = { goal, route: id, target: null, species: species.map((s) => s.species) };
        addMission(draft, name, fields);
      }}
    />
  );
  return (
    <section class="group" aria-label={routeText.missions}>
      <h3>{routeText.missions}</h3>
      {missions.map(([key, mission]) => (
        <details key={key} class="route-mission" open={!draft.stored("missions", key) || undefined}>
          <summary>
            <b>{mission.name}</b> {draft.preview.value.asks[key]} <Tags table="missions" id={key} />
          </summary>
          <div class="stack">
            <MissionForm id={key} />
          </div>
        </details>
      ))}
      <div class="buttons">
        {adder("species")}
        {route.alpha && !missions.some(([, each]) => each.goal === "alpha") && adder("alpha")}
      </div>
    </section>
  );
}
