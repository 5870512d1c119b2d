// The type chart and the natures.
import { Dex } from "@pkmn/dex";

/** For each attacking type, the defending types that take other than plain damage, in halves. */
export function typeChart() {
  const halvesByCode = { 1: 4, 2: 1, 3: 0 };
  const types = Dex.types.all().filter((type) => type.name !== "Stellar");
  const row = (attack) =>
    types
      .filter((defence) => defence.damageTaken[attack.name])
      .map((defence) => [defence.id, halvesByCode[defence.damageTaken[attack.name]]]);
  return Object.fromEntries(types.map((attack) => [attack.id, Object.fromEntries(row(attack))]));
}

export function natureTable() {
  const row = (nature) => [
    nature.id,
    { raises: nature.plus ?? null, lowers: nature.minus ?? null },
  ];
  return Object.fromEntries(Dex.natures.all().map(row));
}
