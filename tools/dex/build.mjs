// Writes the engine's dex tables from @pkmn/dex: figures and names, never its prose.
import { mkdirSync, writeFileSync } from "node:fs";
import { natureTable, typeChart } from "./charts.mjs";
import { empoweredNames, empoweredPowers } from "./empowered.mjs";
import { abilityTable, moveTable } from "./moves.mjs";
import { learnsetTable, speciesTable } from "./species.mjs";

const folder = new URL("../../games/pokerpg/engine/dex/data/", import.meta.url);

const tables = {
  species: speciesTable(),
  learnsets: await learnsetTable(),
  moves: moveTable(),
  empowered_powers: empoweredPowers(),
  empowered_names: empoweredNames(),
  abilities: abilityTable(),
  types: typeChart(),
  natures: natureTable(),
};

mkdirSync(folder, { recursive: true });
for (const [name, table] of Object.entries(tables)) {
  writeFileSync(new URL(`${name}.json`, folder), JSON.stringify(table));
}
