// The career's screens: achievements, Pokédex, records.
import type { Meter } from "../views";
import { figure, money } from "./common";

export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min`;
  return `${figure(Math.floor(minutes / 60))}h${String(minutes % 60).padStart(2, "0")}`;
}

export const outOf = (value: number, full: number) => `${figure(value)} de ${figure(full)}`;

export const achievementsText = {
  sections: "Tipos de conquista",
  badges: "Badges",
  species: "Espécies",
  gimmicks: "Gimmicks",
  noPerks: "Cada badge dá uma vantagem em todas as jornadas seguintes, e elas se somam.",
  easy: "O modo Fácil é treino: só conta para a Pokédex e para os Pokémon de missão.",
  earned: "Conquistado",
  progress: ({ value, full }: Meter) => `${figure(value)}/${figure(full)}`,
  missing: (count: number) => `${count === 1 ? "Falta" : "Faltam"} ${figure(count)}`,
  reward: "Vantagem:",
  unlocked: "Desbloqueados",
  noneUnlocked: "Por enquanto, só os iniciais.",
  almost: "Quase lá",
  elusive: "Pokémon de missão",
  elusiveRule: "Não aparecem em lugar nenhum até você cumprir a missão. Qualquer modo conta.",
  gimmicksRule: "Uma gimmick conquistada vale na hora, até na jornada em andamento.",
  notBegun: "Nenhum progresso ainda.",
  seeAll: "Ver todas as conquistas",
  andMore: (count: number) => `+${figure(count)}`,
};

export const pokedexText = {
  kinds: "Qual Pokédex",
  plain: "Normal",
  shiny: "✦ Shiny",
  seen: "Espécies vistas",
  befriended: "Viraram amigas",
  left: "Faltam ver",
  shinySpecies: "Espécies shiny",
  shiniesSeen: "Shinies encontrados",
  shiniesBefriended: "Viraram seus",
  search: "Buscar por nome ou número",
  nothingFound: "Nenhuma espécie que você conhece bate com essa busca.",
  generation: (generation: number) => `Gen ${generation}`,
  number: (number: number) => `#${String(number).padStart(4, "0")}`,
  friend: "já foi seu amigo",
  times: { seen: "Vistos", defeated: "Derrotados", befriended: "Amizades", shiny: "Shinies" },
  baseStats: "Atributos base",
  abilities: "Habilidades",
  hidden: "oculta",
  where: "Onde achar",
  levels: (levels: string) => `Nv. ${levels}`,
};

export const careerText = {
  favourite: "Pokémon favorito",
  noFavourite: "Termine uma jornada, e a sua história começa aqui.",
  journeys: (count: number, won: number) =>
    `${figure(count)} ${count === 1 ? "jornada terminada" : "jornadas terminadas"}, ${figure(won)} com vitória`,
  bestScore: "Maior pontuação",
  topLevel: "Nível máximo",
  mostMoney: "Mais dinheiro",
  mostMissions: "Mais missões",
  time: "Tempo total",
  knockouts: "Derrotados",
  seen: "Espécies vistas",
  befriended: "Espécies amigas",
  toBefriend: "Faltam virar amigas",
  shinies: "Shinies vistos",
  ownShinies: "Shinies amigos",
  badges: "Badges",
  savings: "Saldo da conta",
  savingsRule: (percent: number) =>
    `Cada jornada terminada guarda ${percent}% do maior saldo dela.`,
  hall: "Hall da Fama",
  hallRule: (size: number) =>
    `Os ${size} de nível mais alto entre as suas jornadas terminadas no Roguelike e no Hardcore.`,
  place: (place: number) => `${place}º`,
  bests: "Melhor jornada com cada espécie",
};

export const legacyText = {
  prizes: "Esta jornada liberou",
  records: (species: string) => `Seus recordes com ${species}`,
  first: (species: string) => `Primeira jornada com ${species}: estas são as marcas a bater.`,
  now: "Agora",
  before: "Recorde",
  isRecord: "Novo!",
  unverified:
    "Jornada não verificada: quem você viu, derrotou e recrutou conta para a carreira, mas ela não bate recordes, não abre a próxima Gen nem rende saldo.",
  savings: (amount: number) => `${money(amount)} foram para o saldo da conta.`,
  hall: (place: number) => `Está em ${place}º no seu Hall da Fama.`,
};
