// Missions, the route's Pokédex, repels and hunts.
import type { Meter } from "../views";
import { figure } from "./common";

export const missionsText = {
  title: "Missões",
  count: ({ value, full }: Meter) => `${figure(value)}/${figure(full)}`,
  prize: (prize: string) => `Prêmio: ${prize}`,
  here: "Nesta rota",
  lost: "Rota esgotada: não dá mais",
  none: "Nada pendente. Novas missões aparecem conforme você explora.",
  done: (count: number, total: number) => `Cumpridas: ${count} de ${total}`,
  honour: (title: string) => `👑 ${title}`,
};

export const wildlifeText = {
  dex: "Pokédex da rota",
  tally: (seen: number, revealed: number, total: number) =>
    `${seen} de ${total} vistos · ${revealed} com cor`,
  legend: "Enfrente para ver a silhueta. Com 10 derrotados, vêm a cor e a taxa de aparição.",
  unknown: "Ainda não enfrentado",
  moreUnknown: (count: number) => `+${count}`,
  seeAll: (count: number) => `Ver os ${count} vistos`,
  cancelRepel: "Cancelar efeito",
  cancelTitle: "Cancelar o repelente?",
  cancelText: "As explorações que sobraram são perdidas, e o item não volta.",
  hunt: "🎯 Caça Shiny",
  huntHelp: "Revele todos de uma rota para escolher o único que aparece nela.",
  huntOff: "Desligada",
  huntOn: "Ligada",
  hunting: (name: string) => `Caçando ${name} nesta rota.`,
  choose: "Escolher",
  change: "Trocar",
  stop: "Parar",
  exhausted: "Esgotada",
  cross: "Partir para outro mapa",
};
