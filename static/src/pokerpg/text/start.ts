// The start screen and the making of a journey.
import type { JourneyCard } from "../views";
import { figure } from "./common";
import { hubText } from "./hub";

const days = new Intl.DateTimeFormat("pt-BR", { day: "numeric", month: "short" });

export const startText = {
  kind: ({ mode, is_daily }: JourneyCard["summary"]) => (is_daily ? hubText.daily : mode.label),
  title: "Início",
  site: "Fliperama",
  motto: "Desta vez, o Pokémon é você.",
  pitch: "Cruze nove regiões, derrube os Alfas de cada rota e encare os lendários.",
  newJourney: "Nova jornada",
  resumeWith: (name: string) => `Continuar com ${name}`,
  when: (moment: string) => days.format(new Date(moment)),
  underWay: "Em andamento",
  slots: (used: number, limit: number) =>
    `${used} de ${limit} vagas. Começar outra não apaga nenhuma.`,
  toJourneys: "Ver as jornadas salvas",
  end: (name: string) => `Encerrar a jornada de ${name}`,
  unverified:
    "Não verificada: fora do ranking, das trocas e do Hall da Fama; não abre Gen nem rende saldo",
  finished: "Encerradas",
  remove: (name: string) => `Apagar a jornada de ${name}`,
  removeTitle: "Apagar esta jornada?",
  removeText: (name: string) => `A jornada de ${name} some para sempre. Não dá para desfazer.`,
  removeAction: "Apagar",
  results: { won: "Vitória", lost: "Derrota", retired: "Encerrada" },
  points: (score: number) => `${figure(score)} pts`,
  notice: "Projeto de fãs, sem vínculo com Nintendo, Game Freak ou The Pokémon Company.",
};

export const creationText = {
  title: "Nova jornada",
  mode: "Modo",
  rules: "Regras deste modo",
  region: "Região",
  generation: (generation: number) => `Gen ${generation}`,
  starter: "Quem é você?",
  companions: "Quem vai com você?",
  companionsHelp: (chosen: number, most: number) =>
    `${chosen} de ${most} companheiros. As vagas que sobrarem ficam para quem você conhecer pelo caminho.`,
  allStarters: (count: number) => `Ver todos os ${count}`,
  options: "Detalhes",
  nickname: "Apelido",
  level: "Nível inicial",
  perks: "Vantagens da conta",
  withPerks: "Usar",
  withoutPerks: "Jogar sem",
  byDice: "Sortear",
  surprise: "Surpresa!",
  surpriseText: "Neste modo, os dados escolhem por você.",
  begin: (name?: string) => (name ? `Começar como ${name}` : "Começar"),
  beginning: "Preparando…",
};
