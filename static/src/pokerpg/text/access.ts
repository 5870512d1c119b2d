// What only a screen reader says.
import type { FighterView } from "../views";

export const accessText = {
  moreInLog: (count: number) => `Mais ${count} ${count === 1 ? "linha" : "linhas"} no Registro.`,
  health: ({ name, hp, status }: FighterView) =>
    `${name}: ${hp.value} de ${hp.full} de HP${status ? `, ${status.label}` : ""}.`,
};
