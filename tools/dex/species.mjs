// Species, their forms and their learnsets.
import { Dex, toID } from "@pkmn/dex";

const LAST_SPECIES = 1025;
const STATS = ["hp", "atk", "def", "spa", "spd", "spe"];
const REGIONAL = /^(Alola|Galar|Hisui|Paldea)/;
// Regional in all but name.
const REGIONAL_BY_ID = { basculinwhitestriped: "hisui" };
const UNTAGGED_PARADOXES = ["gougingfire", "ragingbolt", "ironboulder", "ironcrown"];

export const isReleased = (entry) =>
  !entry.isNonstandard || ["Past", "Unobtainable"].includes(entry.isNonstandard);

function isKept(species) {
  const isCostume = species.baseSpecies === "Pikachu" && species.forme;
  const isLookOnly = species.isCosmeticForme || /Totem|Gmax|Spiky/.test(species.forme);
  const isInRange = species.num >= 1 && species.num <= LAST_SPECIES;
  return isInRange && isReleased(species) && !isCostume && !isLookOnly;
}

export const SPECIES = Dex.species.all().filter(isKept);
const KEPT = new Set(SPECIES.map((species) => species.id));

function rarity(species) {
  const { tags } = Dex.species.get(species.baseSpecies);
  if (tags.includes("Mythical")) return "mythical";
  if (tags.some((tag) => tag.endsWith("Legendary"))) return "legendary";
  if (tags.includes("Ultra Beast")) return "ultra_beast";
  return tags.includes("Paradox") || UNTAGGED_PARADOXES.includes(species.id)
    ? "paradox"
    : "ordinary";
}

function evolutionInto(name) {
  const evolved = Dex.species.get(name);
  return {
    into: evolved.id,
    method: evolved.evoType ?? "level",
    level: evolved.evoLevel ?? null,
    item: toID(evolved.evoItem) || null,
    move: toID(evolved.evoMove) || null,
    time: timeOfDay(evolved.evoCondition ?? ""),
    region: toID(evolved.evoRegion) || null,
    is_special:
      Boolean(evolved.evoCondition) && !/^(at night|during the day)$/.test(evolved.evoCondition),
  };
}

function timeOfDay(condition) {
  if (condition === "at night") return "night";
  return condition === "during the day" ? "day" : null;
}

function speciesRow(species) {
  const { H: hidden, S: _event, ...regular } = species.abilities;
  return {
    id: species.id,
    number: species.num,
    name: species.name,
    base: toID(species.baseSpecies),
    form: species.forme || null,
    home: REGIONAL_BY_ID[species.id] ?? (toID(species.forme.match(REGIONAL)?.[0]) || null),
    generation: Dex.species.get(species.baseSpecies).gen,
    types: species.types.map(toID),
    stats: STATS.map((stat) => species.baseStats[stat]),
    fixed_hp: species.maxHP ?? null,
    abilities: Object.values(regular).map(toID),
    hidden_ability: toID(hidden) || null,
    female_eighths: species.gender === "N" ? null : Math.round(species.genderRatio.F * 8),
    weight: species.weighthg,
    egg_groups: species.eggGroups.map(toID),
    rarity: rarity(species),
    evolves_from: toID(species.prevo) || null,
    evolutions: (species.evos ?? []).filter((name) => KEPT.has(toID(name))).map(evolutionInto),
    is_mega: Boolean(species.isMega || species.isPrimal),
    battle_form_of: [species.battleOnly ?? []].flat().map(toID),
  };
}

export function speciesTable() {
  return Object.fromEntries(SPECIES.map((species) => [species.id, speciesRow(species)]));
}

/** Sources look like "9L12": generation, method, and the level where the method is L. */
async function sourcesOf(species) {
  const own = (await Dex.learnsets.get(species.id)).learnset ?? {};
  const hasLevelMoves = Object.values(own).some((codes) => codes.some((code) => code[1] === "L"));
  if (hasLevelMoves || !species.forme) return own;
  const parent = [species.changesFrom ?? species.battleOnly ?? species.baseSpecies].flat()[0];
  const inherited = { ...(await sourcesOf(Dex.species.get(parent))) };
  for (const [move, codes] of Object.entries(own)) {
    inherited[move] = [...(inherited[move] ?? []), ...codes];
  }
  return inherited;
}

async function learnsetRow(species) {
  const sources = Object.entries(await sourcesOf(species))
    .filter(([move]) => isReleased(Dex.moves.get(move)))
    .flatMap(([move, codes]) => codes.map((code) => ({ move, code })));
  const newest = Math.max(
    ...sources.filter(({ code }) => code[1] === "L").map(({ code }) => +code[0]),
  );
  const by = (methods) =>
    sources.filter(({ code }) => +code[0] === newest && methods.includes(code[1]));
  const moves = (methods) => [...new Set(by(methods).map(({ move }) => move))];
  const byLevel = by("L").map(({ move, code }) => [Number.parseInt(code.slice(2), 10), move]);
  return { by_level: byLevel.sort(([a], [b]) => a - b), taught: moves("MTR"), egg: moves("E") };
}

/** Each species' newest learnset, so that one absent from the last games still has moves. */
export async function learnsetTable() {
  const row = async (species) => [species.id, await learnsetRow(species)];
  return Object.fromEntries(await Promise.all(SPECIES.map(row)));
}
