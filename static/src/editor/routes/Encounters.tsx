// Who can be met on a route: residents, mythicals, the Alpha and the legendaries.
import type { ComponentChildren } from "preact";
import { useDraft } from "../draft/context";
import type { Species } from "../draft/Draft";
import type { Shapes } from "../draft/edits";
import { Group } from "../parts/Field";
import { Line, Mover } from "../parts/Line";
import { NumberInput } from "../parts/NumberInput";
import { Picker, speciesIcon } from "../parts/Picker";
import { figure, routeText, text } from "../text";

type Route = Shapes["routes"];
type Guardian = Route["legendaries"][number];

interface Props {
  id: string;
  route: Route;
}

const BOSS_LEAD = 4;

export function Residents({ id, route }: Props) {
  const draft = useDraft();
  const { residents } = route;
  const set = (residents: Route["residents"]) => draft.change("routes", id, { residents });
  const help = route.kind === "sanctuary" ? routeText.sanctuaryHelp : routeText.residentsHelp;
  return (
    <Group table="routes" id={id} name="residents" help={help}>
      <ul class="lines">
        {residents.map(({ species, weight }, index) => {
          const share = draft.preview.value.shares[species];
          const automatic = weight === null && share?.weight ? ` ${share.weight}` : "";
          return (
            <Line
              key={species}
              name={draft.speciesName(species)}
              picture={speciesIcon(species)}
              detail={<Share species={species} />}
              onRemove={() => set(residents.toSpliced(index, 1))}
            >
              <NumberInput
                aria-label={routeText.weightOf(draft.speciesName(species))}
                placeholder={text.automatic + automatic}
                value={weight}
                onChange={(weight) => set(residents.with(index, { species, weight }))}
              />
            </Line>
          );
        })}
      </ul>
      <SpeciesPicker
        label={routeText.addResident}
        admits={(each) => !residents.some(({ species }) => species === each.id)}
        onPick={(species) => set([...residents, { species, weight: null }])}
      />
    </Group>
  );
}

export function Mythicals({ id, route: { mythicals } }: Props) {
  const draft = useDraft();
  const set = (mythicals: string[]) => draft.change("routes", id, { mythicals });
  return (
    <Group table="routes" id={id} name="mythicals" help={routeText.mythicalsHelp}>
      <ul class="lines">
        {mythicals.map((species, index) => (
          <Line
            key={species}
            name={draft.speciesName(species)}
            picture={speciesIcon(species)}
            detail={<Share species={species} />}
            onRemove={() => set(mythicals.toSpliced(index, 1))}
          />
        ))}
      </ul>
      <SpeciesPicker
        label={routeText.addMythical}
        admits={(each) => each.is_mythical && !mythicals.includes(each.id)}
        onPick={(species) => set([...mythicals, species])}
      />
    </Group>
  );
}

const bossLevel = (route: Route) => Math.min(100, (route.max_level ?? 1) + BOSS_LEAD);

export function Alpha({ id, route }: Props) {
  const draft = useDraft();
  const set = (alpha: Guardian | null) => draft.change("routes", id, { alpha });
  return (
    <Group table="routes" id={id} name="alpha" help={routeText.alphaHelp}>
      <ul class="lines">{route.alpha && <GuardianLine guardian={route.alpha} onChange={set} />}</ul>
      <SpeciesPicker
        label={routeText.pickAlpha}
        admits={() => true}
        onPick={(species) => set({ species, level: route.alpha?.level ?? bossLevel(route) })}
      />
    </Group>
  );
}

export function Legendaries({ id, route }: Props) {
  const draft = useDraft();
  const { legendaries } = route;
  const set = (legendaries: Guardian[]) => draft.change("routes", id, { legendaries });
  return (
    <Group table="routes" id={id} name="legendaries" help={routeText.legendariesHelp}>
      <ul class="lines">
        {legendaries.map((guardian, index) => (
          <GuardianLine
            key={guardian.species}
            guardian={guardian}
            onChange={(next) => set(legendaries.toSpliced(index, 1, ...(next ? [next] : [])))}
          >
            <Mover
              name={draft.speciesName(guardian.species)}
              items={legendaries}
              index={index}
              onChange={set}
            />
          </GuardianLine>
        ))}
      </ul>
      <SpeciesPicker
        label={routeText.addLegendary}
        admits={(each) => !legendaries.some(({ species }) => species === each.id)}
        onPick={(species) => set([...legendaries, { species, level: bossLevel(route) }])}
      />
    </Group>
  );
}

interface GuardianProps {
  guardian: Guardian;
  onChange: (guardian: Guardian | null) => void;
  children?: ComponentChildren;
}

function GuardianLine({ guardian: { species, level }, onChange, children }: GuardianProps) {
  const name = useDraft().speciesName(species);
  return (
    <Line
      name={name}
      picture={speciesIcon(species)}
      detail={children}
      onRemove={() => onChange(null)}
    >
      <span class="help">{routeText.level}</span>
      <NumberInput
        aria-label={routeText.levelOf(name)}
        value={level}
        onChange={(level) => onChange({ species, level })}
      />
    </Line>
  );
}

/** Worked out by the engine, from the same table that its dice read. */
function Share({ species }: { species: string }) {
  const draft = useDraft();
  const percent = draft.preview.value.shares[species]?.percent;
  return (
    <span class="share" aria-busy={draft.isPreviewStale.value}>
      <span class="share-bar" style={{ "--share": `${percent ?? 0}%` }} />
      {percent === undefined ? "–" : `${figure(percent, percent < 1 ? 2 : 1)}%`}
    </span>
  );
}

interface PickerProps {
  label: string;
  admits: (species: Species) => boolean;
  onPick: (species: string) => void;
}

function SpeciesPicker({ admits, ...props }: PickerProps) {
  const among = [...useDraft().species.values()]
    .filter(admits)
    .map((each) => ({ ...each, picture: speciesIcon(each.id) }));
  return <Picker {...props} hint={routeText.speciesHint} among={among} />;
}
