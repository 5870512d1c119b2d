// What the Saga's screen says, besides the story.
import type { Cell } from "../catalogue";
import type { ObjectView, QuestView, Way } from "../play/views";

const VERBS: Partial<Record<ObjectView["kind"], string>> = {
  character: "Falar com",
  chest: "Abrir",
  sign: "Ler",
  enemy: "Enfrentar",
};

export const worldText = {
  map: (name: string) => `Mapa: ${name}`,
  help: "Ande com as setas ou W, A, S e D. Enter fala com quem está ao lado. P lista o que há por perto.",
  stick: "Direcional",
  ways: {
    N: "Andar para o norte",
    E: "Andar para o leste",
    S: "Andar para o sul",
    W: "Andar para o oeste",
  } satisfies Record<Way, string>,
  use: ({ kind, label }: ObjectView) =>
    kind === "character" ? `${VERBS[kind]} ${label}` : `${VERBS[kind] ?? "Examinar"}: ${label}`,
  party: "Comitiva",
  level: (level: number) => `Nv. ${level}`,
  hp: (name: string) => `HP de ${name}`,
  drawers: "Gavetas",
  news: "com novidade",
  chapter: (number: number) => `Capítulo ${number}`,
  proceed: "Continuar",
  talk: "Conversa",
  answers: "Respostas",
  epilogue: "Epílogo",
};

export const drawerTitles = {
  journal: "Diário",
  world: "Mapa",
  nearby: "Por perto",
  party: "Ficha",
  bag: "Mochila",
  log: "Registro",
};

export const journalText = {
  quests: "Missões",
  keyItems: "Itens",
  dons: "Dons",
  reputation: "Reputação",
  noQuests: "Nenhuma missão ainda. Procure quem tem um balão com “!” sobre a cabeça.",
  noKeyItems: "Os objetos importantes da história ficam guardados aqui.",
  noDons: "Dons são dádivas permanentes, que você ganha pelas escolhas que faz.",
  noReputation: "Ninguém ouviu falar de você ainda.",
  reputationHelp: "O que cada povo pensa de você abre e fecha portas.",
  states: { active: "Em andamento", done: "Concluída", failed: "Perdida" } satisfies Record<
    QuestView["state"],
    string
  >,
  main: "Principal",
  secret: "Secreta",
  canFail: "Pode ser perdida",
};

export const atlasText = {
  here: "Você está aqui",
  unknown: "Lugar desconhecido",
  empty: "Este lugar não está em mapa nenhum.",
};

const COMPASS = [
  "a leste",
  "a sudeste",
  "ao sul",
  "a sudoeste",
  "a oeste",
  "a noroeste",
  "ao norte",
  "a nordeste",
];

export const nearbyText = {
  help: "Escolha um destino, e a comitiva anda até lá.",
  nothing: "Não há nada por aqui.",
  noWay: "sem caminho por enquanto",
  leadsTo: ({ kind, label }: ObjectView) => `${kind === "door" ? "Porta" : "Saída"} para ${label}`,
  markers: { new_quest: "Tem uma missão", waiting: "Espera por você" },
  enemy: "Inimigo",
  bearing(from: Cell, to: Cell, steps: number): string {
    const eighth = Math.round((Math.atan2(to.y - from.y, to.x - from.x) / Math.PI) * 4);
    const far = steps === 0 ? "ao seu lado" : steps === 1 ? "1 passo" : `${steps} passos`;
    return `${far}, ${COMPASS.at(eighth)}`;
  },
};
