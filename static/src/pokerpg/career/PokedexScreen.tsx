// Every species, in plain or shiny colours; a known one opens its page.
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { Loaded } from "../hub/Hub";
import type { HubProps } from "../hub/screens";
import { back, go } from "../navigation";
import { outOf, pokedexText } from "../text/career";
import { figure } from "../text/common";
import { fetchPokedex, type KnownSpecies, type PokedexView } from "./career";
import { Numbers, Shelf, SpeciesIcon, Switch } from "./pieces";
import { SpeciesDialog } from "./SpeciesDialog";
import "./pokedex.css";

export function PokedexScreen({ parts }: HubProps) {
  return <Loaded fetch={fetchPokedex}>{(dex) => <Pokedex dex={dex} opened={parts[0]} />}</Loaded>;
}

const bare = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

function Pokedex({ dex, opened }: { dex: PokedexView; opened: string | undefined }) {
  const [isShiny, setShiny] = useState(false);
  const [search, setSearch] = useState("");
  const lit = dex.known.filter((species) => !isShiny || species.is_seen_shiny);
  const byNumber = new Map(lit.map((species) => [species.number, species]));
  const sought = bare(search);
  const found = lit.filter(
    ({ name, number }) => bare(name).includes(sought) || number === Number(sought),
  );
  const shown = dex.known.find(({ id }) => id === opened);
  const cell = (number: number) => (
    <Cell key={number} number={number} species={byNumber.get(number)} isShiny={isShiny} />
  );

  return (
    <div class="career-page">
      <Switch
        label={pokedexText.kinds}
        options={[
          [false, pokedexText.plain],
          [true, pokedexText.shiny],
        ]}
        chosen={isShiny}
        onChoose={setShiny}
      />
      <Numbers of={totals(dex, lit, isShiny)} />
      <input
        class="field"
        type="search"
        aria-label={pokedexText.search}
        placeholder={pokedexText.search}
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      {sought && found.length === 0 && <p>{pokedexText.nothingFound}</p>}
      {sought ? (
        <ul class="pokedex">{found.map(({ number }) => cell(number))}</ul>
      ) : (
        dex.generations.map(({ generation, first, last }) => {
          const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
          const count = outOf(numbers.filter((one) => byNumber.has(one)).length, numbers.length);
          return (
            <Shelf key={generation} title={pokedexText.generation(generation)} count={count}>
              <ul class="pokedex">{numbers.map(cell)}</ul>
            </Shelf>
          );
        })
      )}
      {shown && (
        <SpeciesDialog
          key={shown.id}
          species={shown}
          isShiny={isShiny}
          onClose={() => back(addresses.hub("pokedex"))}
        />
      )}
    </div>
  );
}

function totals(dex: PokedexView, lit: KnownSpecies[], isShiny: boolean): [string, string][] {
  const all = dex.generations.at(-1)?.last ?? 0;
  if (isShiny) {
    return [
      [pokedexText.shinySpecies, figure(lit.length)],
      [pokedexText.shiniesSeen, figure(dex.shinies_seen)],
      [pokedexText.shiniesBefriended, figure(dex.shinies_befriended)],
    ];
  }
  return [
    [pokedexText.seen, figure(lit.length)],
    [pokedexText.befriended, figure(lit.filter((one) => one.is_befriended).length)],
    [pokedexText.left, figure(all - lit.length)],
  ];
}

interface CellProps {
  number: number;
  species: KnownSpecies | undefined;
  isShiny: boolean;
}

function Cell({ number, species, isShiny }: CellProps) {
  const tag = <small class="soft">{pokedexText.number(number)}</small>;
  if (!species) {
    return (
      // Each shelf's count tells a screen reader of these, which would be a thousand stops.
      <li class="pokedex-gap" aria-hidden="true">
        <span>?</span>
        {tag}
      </li>
    );
  }
  return (
    <li>
      <button type="button" onClick={() => go(addresses.hub("pokedex", species.id))}>
        <SpeciesIcon look={{ species: species.id, is_shiny: isShiny }} />
        <b>{species.name}</b>
        {tag}
        {(isShiny ? species.is_befriended_shiny : species.is_befriended) && (
          <span class="pokedex-friend" role="img" aria-label={pokedexText.friend}>
            ♥
          </span>
        )}
      </button>
    </li>
  );
}
