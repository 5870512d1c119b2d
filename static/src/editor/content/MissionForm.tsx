// One mission, global or of a route: what it asks, what opens it and what it pays.
import { linkTo } from "../draft/address";
import { useDraft } from "../draft/context";
import type { Draft } from "../draft/Draft";
import type { Shapes } from "../draft/edits";
import { RowHead } from "../parts/Browser";
import { Field, Group, type Option } from "../parts/Field";
import { Picture, speciesIcon } from "../parts/Picker";
import { missionText, text } from "../text";

type Mission = Shapes["missions"];

export function addMission(draft: Draft, name: string, fields: Partial<Mission> = {}): string {
  return draft.add("missions", {
    ...{ name, description: "", position: draft.nextPosition("missions"), is_retired: false },
    ...{ goal: "wins", route: null, species: [], target: 10 },
    ...{ after: null, shown_at_level: 1, shown_at_progress: 0 },
    ...{ reward_money: 0, reward_item: null, reward_quantity: 1, honour: "" },
    ...fields,
  });
}

/** A chain may pass through global missions and those of the mission's own region. */
function earlierOptions(draft: Draft, id: string, mission: Mission): Option[] {
  const { regions } = draft.workspace.value;
  const regionOf = ({ route }: Mission) => draft.row("routes", route ?? "")?.region;
  const isNear = (other: Mission) => !other.route || regionOf(other) === regionOf(mission);
  return draft
    .entries("missions")
    .filter(([key, other]) => key === mission.after || (key !== id && isNear(other)))
    .map(([value, other]) => ({
      value,
      label: other.name,
      group: regions[regionOf(other) ?? ""] ?? missionText.anyMap,
    }));
}

function prizeOptions(draft: Draft, mission: Mission): Option[] {
  return draft
    .entries("items")
    .filter(([key, item]) => !item.is_retired || key === mission.reward_item)
    .map(([value, item]) => ({
      value,
      label: item.name,
      group: draft.choiceOf("items", "category", item.category),
    }));
}

export function MissionForm({ id }: { id: string }) {
  const draft = useDraft();
  const mission = draft.row("missions", id);
  if (!mission) return null;
  const place = { table: "missions", id } as const;
  const { route_goals } = draft.workspace.value;
  const goals = draft
    .column("missions", "goal")
    ?.choices.filter((goal) => route_goals.includes(goal.value) === (mission.route !== null));
  const isOfSpecies = mission.goal === "species";
  const ask = draft.preview.value.asks[id];
  const followers = draft.entries("missions").filter(([, other]) => other.after === id);

  return (
    <>
      <RowHead {...place} hidden={["route"]} />
      <div class="columns">
        <Group {...place}>
          <Field {...place} name="name" />
          <Field {...place} name="description" />
        </Group>
        <Group {...place} title={missionText.goal}>
          <Field
            {...place}
            name="goal"
            options={goals}
            also={() => (mission.route ? { species: [], target: null } : {})}
          />
          {isOfSpecies && <Quarry id={id} mission={mission} />}
          {(isOfSpecies || !mission.route) && (
            <Field {...place} name="target" placeholder={isOfSpecies ? text.automatic : ""} />
          )}
          {ask && (
            <p class="notice">
              {missionText.reads} <b>{ask}</b>
            </p>
          )}
        </Group>
        <Group {...place} title={missionText.opening}>
          <Field {...place} name="after" options={earlierOptions(draft, id, mission)} />
          <div class="fields">
            <Field {...place} name="shown_at_level" />
            <Field {...place} name="shown_at_progress" />
          </div>
          {followers.length > 0 && (
            <p class="links">
              {missionText.opens}
              {followers.map(([key, other]) => (
                <a key={key} href={linkTo("missions", key)}>
                  {other.name}
                </a>
              ))}
            </p>
          )}
        </Group>
        <Group {...place} title={missionText.prize}>
          <div class="fields">
            <Field {...place} name="reward_money" />
            <Field {...place} name="honour" />
            <Field {...place} name="reward_item" options={prizeOptions(draft, mission)} />
            <Field {...place} name="reward_quantity" />
          </div>
        </Group>
      </div>
    </>
  );
}

/** Chosen among the route's residents. A Sanctuary's are too many to list, so it shows its own. */
function Quarry({ id, mission }: { id: string; mission: Mission }) {
  const draft = useDraft();
  const route = draft.row("routes", mission.route ?? "");
  const residents = route?.residents.map((each) => each.species) ?? [];
  const toggle = (key: string, isOn: boolean) => {
    const others = mission.species.filter((each) => each !== key);
    draft.change("missions", id, { species: isOn ? [...others, key] : others });
  };
  return (
    <Group table="missions" id={id} name="species">
      <div class="options">
        {[...new Set([...residents, ...mission.species])].map((key) => (
          <label key={key} class="option">
            <input
              type="checkbox"
              checked={mission.species.includes(key)}
              onChange={(event) => toggle(key, event.currentTarget.checked)}
            />
            <Picture of={speciesIcon(key)} />
            {residents.includes(key) || route?.kind === "sanctuary"
              ? draft.speciesName(key)
              : missionText.notResident(draft.speciesName(key))}
          </label>
        ))}
      </div>
    </Group>
  );
}
