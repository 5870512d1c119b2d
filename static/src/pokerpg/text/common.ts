// Words that many screens share, and how figures are written.

const numbers = new Intl.NumberFormat("pt-BR");

export const figure = (value: number) => numbers.format(value);
export const money = (value: number) => `₽${figure(value)}`;
export const signed = (value: number) => `${value < 0 ? "−" : "+"}${figure(Math.abs(value))}`;

export const commonText = {
  pageTitle: (screen: string) => `${screen} · PokéRPG`,
  back: "Voltar",
  cancel: "Cancelar",
  close: "Fechar",
  copyFailed: "Não deu para copiar. Selecione o texto e copie à mão.",
  loading: "Carregando…",
  retry: "Tentar de novo",
  toStart: "Ir para o início",
  missingTitle: "Tela não encontrada",
  missing: "Não há nada neste endereço.",
  crashed: "O jogo tropeçou em um erro nosso. Sua jornada está salva: recarregue para continuar.",
};
