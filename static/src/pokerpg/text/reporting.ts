// A report's technical attachment, and the triager's sandbox.
import type { JourneyView } from "../views";

export const reportingText = {
  party: "Pokémon",
  journey: "Jornada",
  log: "Registro",
  member: ({ species_name, level }: JourneyView["party"][number]) => `${species_name} nv. ${level}`,
  whereabouts: ({ mode, region, place }: JourneyView, pack: number) =>
    `${mode.label}, ${region.label}, ${place.name} (pacote ${pack})`,
  sandbox: (number: number) => `Cópia do relato #${number}: nada aqui conta`,
};
