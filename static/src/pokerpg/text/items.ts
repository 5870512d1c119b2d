// The bag, the shop and what a sheet lets the player change.
import { figure } from "./common";

export const bagText = {
  use: "Usar",
  equip: "Segurar",
  sell: "Vender",
  discard: "Jogar fora",
  useOnWhom: (item: string) => `Usar ${item} em quem?`,
  offerToWhom: (item: string) => `Oferecer ${item} a quem?`,
  equipOnWhom: (item: string) => `Quem vai segurar ${item}?`,
  quick: (item: string) => `Item rápido: ${item}`,
  quickItems: "Itens rápidos",
  wallet: "Carteira",
  remaining: "Ficam na mochila",
  sold: (quantity: number, name: string) => `Vendeu ${figure(quantity)}× ${name}.`,
  discarded: (quantity: number, name: string) => `Jogou fora ${figure(quantity)}× ${name}.`,
};

export const sheetText = {
  noItem: "Nenhum",
  giveItem: "Dar item",
  swapItem: "Trocar",
  putAway: "Guardar",
  whichItem: (name: string) => `O que ${name} vai segurar?`,
  nothingToHold: "Não há nada de segurar na mochila. Procure na loja, em 🎒 Para segurar.",
  moveUp: (move: string) => `Subir ${move}`,
  moveDown: (move: string) => `Descer ${move}`,
  evolutions: "Evoluções",
  evolve: "Evoluir agora",
  met: "cumprido",
  missing: "falta",
};

export const searchText = {
  label: "Buscar por nome, tipo ou efeito",
  byName: "Buscar por nome",
  nothing: "Nada com essas palavras.",
};
