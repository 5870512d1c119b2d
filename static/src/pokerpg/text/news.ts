// The words of "Novidades".

const day = new Intl.DateTimeFormat("pt-BR", { dateStyle: "long" });

export const newsText = {
  none: "Nenhuma novidade por enquanto. Quando o jogo mudar, a gente conta aqui.",
  fresh: "Novo",
  unread: "tem novidade",
  day: (moment: string) => day.format(new Date(moment)),
};
