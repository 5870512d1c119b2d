// The words of the ranking, the daily challenge and friends' profiles.
import { figure } from "./common";

const longDay = new Intl.DateTimeFormat("pt-BR", { dateStyle: "long", timeZone: "UTC" });
const shortDay = new Intl.DateTimeFormat("pt-BR", { dateStyle: "short" });

/** A day of the calendar, such as "2026-12-25", which no time zone may shift. */
const calendarDay = (day: string) => longDay.format(new Date(day));

export const rankingText = {
  partlyOffline: "em parte offline",
  board: "Classificação",
  which: "Ranking de",
  overall: "Todas as espécies",
  species: (name: string, players: number) => `${name} (${figure(players)})`,
  about: "Vale a melhor jornada terminada de cada jogador. Empates dividem a posição.",
  position: (position: number) => `${figure(position)}º`,
  mine: (position: number, players: number) =>
    `Você está em ${figure(position)}º de ${figure(players)}.`,
  empty: "Ninguém por aqui ainda. O primeiro lugar está livre.",
  absent: "Termine uma jornada para aparecer aqui.",
  guest: "Para aparecer aqui, entre na sua conta. As jornadas que você já terminou vão junto.",
  when: (moment: string) => shortDay.format(new Date(moment)),
};

export const dailyText = {
  day: calendarDay,
  pairing: (starter: string, region: string) => `${starter} em ${region}`,
  rules: [
    "Todos saem com o mesmo Pokémon e, em cada rota, encontram os mesmos rivais na mesma ordem.",
    "Regras do Roguelike, sem nenhuma vantagem da carreira.",
    "Uma tentativa só. Ela entra no ranking deste dia quando a jornada termina.",
  ],
  closesIn: (minutes: number) =>
    `Novo desafio em ${Math.floor(minutes / 60)} h ${minutes % 60} min, à meia-noite de Brasília.`,
  closed: "Este desafio não aceita mais tentativas.",
  start: "Aceitar o desafio",
  sureTitle: "Usar a tentativa de hoje?",
  sureText: "Apagar ou encerrar a jornada não devolve a tentativa.",
  sureAction: "Começar",
  resume: "Continuar a tentativa",
  review: "Ver a minha jornada",
  deleted: "Você apagou a jornada desta tentativa.",
  signIn: "Entrar para jogar",
  previous: "Dia anterior",
  next: "Dia seguinte",
  board: "Ranking do dia",
};

export const profileText = {
  open: "Ver perfil",
  since: (day: string) => `Joga desde ${calendarDay(day)}`,
  numbers: "Números",
  figures: {
    journeys: "Jornadas terminadas",
    journeys_won: "Vitórias",
    generations_won: "Gens fechadas",
    best_score: "Melhor pontuação",
    top_level: "Maior nível",
    knockouts: "Pokémon derrotados",
    shinies_seen: "Shinies vistos",
    species_unlocked: "Espécies desbloqueadas",
    badges: "Badges",
  },
  favourite: "Mais jogado",
  insignia: "Insígnias",
  missing: "Ainda não tem",
  latest: "Últimas jornadas",
  none: "Nenhuma jornada terminada ainda.",
};
