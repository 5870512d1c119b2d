// One species' page in the Pokédex.
import { useCallback } from "preact/hooks";
import { Loaded } from "../hub/Hub";
import { Bar } from "../parts/Bar";
import { TypeChips } from "../parts/Chips";
import { Dialog } from "../parts/Dialog";
import { Sprite } from "../parts/Sprite";
import { pokedexText } from "../text/career";
import { figure } from "../text/common";
import { pokemonText } from "../text/pokemon";
import { fetchSpecies, type KnownSpecies, type SpeciesPage } from "./career";
import { Numbers } from "./pieces";

/** The base stat that fills a bar. */
const STAT_SCALE = 160;

interface SpeciesDialogProps {
  species: KnownSpecies;
  isShiny: boolean;
  onClose: () => void;
}

export function SpeciesDialog({ species, isShiny, onClose }: SpeciesDialogProps) {
  const fetch = useCallback(() => fetchSpecies(species.id), [species.id]);
  return (
    <Dialog
      name={null}
      title={`${species.name} ${pokedexText.number(species.number)}`}
      onClose={onClose}
    >
      <Loaded fetch={fetch}>{(page) => <Page page={page} isShiny={isShiny} />}</Loaded>
    </Dialog>
  );
}

function Page({ page, isShiny }: { page: SpeciesPage; isShiny: boolean }) {
  const { times } = pokedexText;
  const abilities = [...page.abilities, ...(page.hidden_ability ? [page.hidden_ability] : [])];
  return (
    <div class="species-page">
      <div class="species-stage" data-type={page.types[0]?.id}>
        <Sprite look={{ species: page.id, is_shiny: isShiny }} isAlive />
        <div class="chips">
          <TypeChips types={page.types} />
        </div>
      </div>
      <Numbers
        of={[
          [times.seen, figure(page.seen)],
          [times.defeated, figure(page.defeated)],
          [times.befriended, figure(page.befriended)],
          [times.shiny, figure(page.seen_shiny)],
        ]}
      />
      <h3>{pokedexText.baseStats}</h3>
      <div class="gauges">
        {page.stats.map(({ label, value }) => (
          <div key={label}>
            <span>{label}</span>
            <Bar kind="stat" label={label} meter={{ value, full: Math.max(value, STAT_SCALE) }} />
            <span>{value}</span>
          </div>
        ))}
        <div>
          <span>{pokemonText.total}</span>
          <span />
          <span>{page.stats.reduce((sum, { value }) => sum + value, 0)}</span>
        </div>
      </div>
      <h3>{pokedexText.abilities}</h3>
      {abilities.map((ability) => (
        <p key={ability.id}>
          <b>{ability.label}</b>
          {ability === page.hidden_ability && ` (${pokedexText.hidden})`}: {ability.description}
        </p>
      ))}
      <h3>{pokedexText.where}</h3>
      {page.absence && <p>{page.absence}</p>}
      <ul class="habitats">
        {page.habitats.map(({ region, route, levels, form, ways }) => (
          <li key={`${region} ${route} ${form}`}>
            <span>
              <b>{route}</b>
              <small class="soft">
                {[region, pokedexText.levels(levels), form].filter(Boolean).join(" · ")}
              </small>
            </span>
            <span class="chips">
              {ways.map((way) => (
                <span key={way} class="chip">
                  {way}
                </span>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
