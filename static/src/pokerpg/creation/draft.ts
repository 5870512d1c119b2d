// Turns what the player has picked so far into a whole setup, filling the gaps with defaults.
import type { CreationView, ModeOption, RegionOption, Setup, StarterOption } from "../views";

/** Picks outlive a change of mode, so that looking at another mode loses nothing. */
export type Picks = Partial<Record<keyof Setup, string>>;

export interface Draft {
  mode: ModeOption;
  /** Undefined where the dice choose. */
  region: RegionOption | undefined;
  starter: StarterOption | undefined;
  setup: Setup;
}

function pickedOrFirst<Option extends { id: string }>(options: Option[], id: string | undefined) {
  return options.find((option) => option.id === id) ?? options[0];
}

const MOST_OF_NO_REGION = 12;

/** A region's own starters, and the first of those that belong to none. */
export function localStarters(view: CreationView, region: RegionOption | undefined) {
  const from = (id: string | null | undefined) => view.starters.filter((one) => one.region === id);
  return [...from(region?.id), ...from(null).slice(0, MOST_OF_NO_REGION)];
}

export function draftOf(view: CreationView, picks: Picks): Draft {
  const mode = pickedOrFirst(view.modes, picks.mode);
  if (!mode) throw new Error("The server offers no mode");
  const open = view.regions.filter(({ id }) => !(id in mode.closed_regions));
  const region = mode.picks_region ? pickedOrFirst(open, picks.region) : undefined;
  const starter = mode.picks_species
    ? pickedOrFirst([...localStarters(view, region), ...view.starters], picks.species)
    : undefined;
  const level = mode.levels.find((one) => String(one) === picks.level) ?? mode.levels[0];
  const trait = (options: { id: string }[] | undefined, id: string | undefined) =>
    (mode.picks_nature_and_ability && options?.find((option) => option.id === id)?.id) || null;

  return {
    mode,
    region,
    starter,
    setup: {
      mode: mode.id,
      region: region?.id ?? null,
      species: starter?.id ?? null,
      companions: (picks.companions?.split(",") ?? [])
        .filter((id) => id && id !== starter?.id)
        .slice(0, mode.companions),
      level: (mode.levels.length > 1 && level) || null,
      nature: trait(view.natures, picks.nature),
      ability: trait(starter?.abilities, picks.ability),
      forgoes_perks: Boolean(picks.forgoes_perks),
      hunts_shiny: Boolean(picks.hunts_shiny),
      wants_climate: mode.picks_climate && Boolean(picks.wants_climate),
      nickname: picks.nickname?.trim() || null,
    },
  };
}
