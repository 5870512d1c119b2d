// Friends, the hideout and hunters.
import type { Meter } from "../views";

export const friendsText = {
  allies: "Aliados",
  hideout: "Esconderijo",
  room: ({ value, full }: Meter) => `${value}/${full}`,
  noAllies: "Ofereça a um selvagem um petisco de que o tipo dele goste, e ele pode vir com você.",
  emptyHideout: "Vazio. Quem não cabe na equipe espera aqui.",
  hideoutClosed: "O esconderijo abre entre uma luta e outra.",
  orderFor: (name: string) => `Ordem para ${name}`,
  fainted: "Desmaiado",
  fullSheet: "Ver ficha completa",
  release: "Soltar",
  releaseTitle: (name: string) => `Soltar ${name}?`,
  releaseText: "É uma despedida para sempre. Se estiver segurando um item, ele volta à mochila.",
  offer: "🍖 Oferecer petisco",
  offerTitle: "Petisco para quem?",
  snack: (name: string, stock: number) => `${name} ×${stock}`,
  stop: "⏹ Parar",
  friendshipOf: (name: string) => `Amizade de ${name}`,
  restraints: "Aliados à vontade podem derrubar quem você quer conquistar",
  retreat: "Recuar",
  watch: "Torcer pela equipe",
  captive: "Na bola",
  ballsLeft: (ball: string, count: number) => `${ball}: ${count}`,
};
