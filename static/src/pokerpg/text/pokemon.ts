// Words about a Pokémon and its moves.
import type { Meter } from "../views";

export const pokemonText = {
  gender: { M: "macho", F: "fêmea" },
  shiny: "shiny",
  level: (level: number) => `Nv. ${level}`,
  hp: "HP",
  xp: "XP",
  hpOf: (name: string) => `HP de ${name}`,
  xpOf: (name: string) => `XP de ${name}`,
  pp: ({ value, full }: Meter) => `PP ${value}/${full}`,
  power: (power: number) => `Poder ${power}`,
  accuracy: (accuracy: number | null) => (accuracy === null ? "Não erra" : `Precisão ${accuracy}%`),
  nature: "Natureza",
  ability: "Habilidade",
  item: "Item",
  bond: "Vínculo",
  stats: "Atributos",
  statColumns: { value: "Valor", base: "Base", iv: "IV", ev: "EV" },
  total: "Total",
  tilt: (tilt: number) => (tilt > 0 ? "favorecido pela natureza" : "reduzido pela natureza"),
};
