// What the screens of the weekly bosses and the Arena say.
import { money } from "./common";

const days = new Intl.DateTimeFormat("pt-BR", {
  day: "2-digit",
  month: "2-digit",
  timeZone: "UTC",
});
const moments = new Intl.DateTimeFormat("pt-BR", {
  weekday: "long",
  hour: "2-digit",
  minute: "2-digit",
});

function remaining(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours >= 48) return `${Math.floor(hours / 24)} dias`;
  return hours > 0 ? `${hours} h` : `${Math.max(1, Math.ceil(seconds / 60))} min`;
}

export const bossText = {
  weekly: "Chefe da semana",
  first: "O primeiro chefe",
  none: "Não há chefe nesta semana.",
  leavesIn: (seconds: number) => `Fica por mais ${remaining(seconds)}`,
  arrivesIn: (seconds: number) => `Chega em ${remaining(seconds)}`,
  home: (region: string, generation: number) => `Rota final de ${region} (Gen ${generation})`,
  onTheMap: (name: string) => `☄️ ${name}`,
  next: "Próximos chefes",
  year: "Calendário do ano",
  day: (iso: string) => days.format(new Date(iso)),
  guide: "Como funcionam os chefes da semana",
  mechanics: "Mecânicas do chefe",
  explain: "Entenda",
  moves: (names: string[]) => `Golpes: ${names.join(", ")}.`,
  title: (title: string) => `Insígnia e título “${title}”`,
  prize: (prize: string) => `Prêmio da semana: ${prize}.`,
  prizeTaken: "Você já levou o prêmio desta semana.",
  beaten: "Vencido",
  readyAt: (at: number) => `Próxima tentativa: ${moments.format(at * 1000)}.`,
  toArena: "Ir para a Arena",
  challenge: "Desafiar o chefe",
  confirm: (name: string) => `Desafiar ${name}?`,
  stakes: "Isto gasta a sua tentativa, e não dá para fugir. Perder não custa nenhum Pokémon.",
  fight: "Lutar",
};

export const arenaText = {
  team: "Seu time",
  teamRule: (most: number) => `Escolha de 1 a ${most} do seu Hall da Fama.`,
  teamFull: (most: number) => `O time já tem ${most}. Tire alguém primeiro.`,
  emptyHall:
    "Seu Hall da Fama está vazio. Termine uma jornada Roguelike ou Hardcore, ganhando ou " +
    "perdendo, e o seu Pokémon entra aqui.",
  inAGroup: "👥 Em grupo, numa Sala de Raide",
  pickSomeone: "Escolha pelo menos um Pokémon.",
  heldBy: (name: string) => `Item de ${name}`,
  ownItem: (item: string | undefined) => (item ? `O que já segura: ${item}` : "Sem item"),
  shop: "Loja de preparo",
  balance: "Saldo",
  owned: (count: number) => `Você tem ${count}`,
  prizeOnly: "Só de prêmio",
  tooDear: (price: number) => `Custa ${money(price)}, e o seu saldo não chega.`,
  buy: "Comprar",
  total: "Total",
  left: "Sobra",
  bought: (quantity: number, item: string) => `Você comprou ${quantity}× ${item}.`,
  turnOf: (name: string) => `Vez de ${name}`,
  items: "Itens",
  noItems: "Você não trouxe itens. Compre na loja de preparo antes da próxima luta.",
  itemsRule: (name: string, revives: number) =>
    `Usar um item gasta a vez de ${name}. Revives que ainda valem: ${revives}.`,
  use: "Usar",
  takeBack: "Desfazer",
  giveUp: "Desistir",
  giveUpTitle: "Desistir da luta?",
  giveUpText: "A tentativa não volta. Os itens que você não usou continuam seus.",
  won: "Vitória!",
  lost: "Não foi desta vez",
  leave: "Voltar à Arena",
};
