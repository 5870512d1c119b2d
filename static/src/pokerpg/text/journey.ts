// The screens inside a journey.
import { figure, signed } from "./common";

export const journeyText = {
  wallet: "Carteira",
  putAside: "Guardar e começar outra",
  end: "Encerrar jornada",
  endTitle: "Encerrar esta jornada?",
  endText: "Seus pontos são contados agora, e não dá para continuar depois.",
  endAction: "Encerrar",
  sheet: "Ficha",
  log: "Registro",
  actions: "Ações",
  score: "Pontuação",
};

export const exploringText = {
  explore: "Explorar",
  centre: "Centro",
  free: "grátis",
  shop: "Loja",
  routes: "Rotas",
  routeNumber: (number: number) => `Rota ${number}`,
  sanctuary: "Santuário",
  levels: (least: number, most: number) => `Nv. ${least}–${most}`,
  alphaBeaten: "Alfa vencido",
  challenge: "Desafiar",
  beaten: "Vencido",
};

export const battleText = {
  scene: "Batalha",
  moves: "Golpes",
  details: "Detalhes",
  flee: "Fugir",
  boss: "Chefe",
  ours: "Seu lado",
  theirs: "Lado rival",
  reserves: (count: number) => `+${count} na espera`,
  turnsLeft: (turns: number) => (turns === 1 ? "1 turno" : `${turns} turnos`),
  stage: (label: string, stage: number) => `${label} ${signed(stage)}`,
  aimTitle: (move: string) => `${move} em quem?`,
  matchupSigns: { strong: "▲", weak: "▼", immune: "✕", neutral: "●" },
  variesByTarget: "Depende do alvo",
};

export const itemsText = {
  bag: "Mochila",
  emptyBag: "Nada por aqui ainda. Explore ou passe na loja.",
  count: (count: number) => `×${figure(count)}`,
  shop: "Loja",
  leave: "Sair da loja",
  divisions: "Divisões da loja",
  owned: (count: number) => `Na mochila: ${figure(count)}`,
  quantity: "Quantidade",
  change: (step: number) => `${step < 0 ? "Tirar" : "Somar"} ${Math.abs(step)}`,
  most: "Máx",
  total: "Total",
  left: "Sobra",
  buy: "Comprar",
  range: (most: number) => `Escolha um número inteiro de 1 a ${most}.`,
  bought: (quantity: number, name: string, owned: number) =>
    `Comprou ${quantity}× ${name}. Agora você tem ${figure(owned)}.`,
};
