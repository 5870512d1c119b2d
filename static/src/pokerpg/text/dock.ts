// Arranging a desktop's panels.

const columns = {
  left: "coluna da esquerda",
  centre: "coluna do meio, abaixo das ações",
  right: "coluna da direita",
};

export const dockText = {
  columns,
  move: (panel: string) => `Mover ${panel}`,
  moveHint: "Arraste, ou clique e use as setas",
  howToMove: "As setas movem o painel. Enter solta, e Esc desfaz.",
  whereIs: (panel: string, column: keyof typeof columns, place: number) =>
    `${panel}: ${columns[column]}, posição ${place}.`,
  fold: (panel: string) => `Recolher ${panel}`,
  unfold: (panel: string) => `Expandir ${panel}`,
  heightOf: (panel: string) => `Altura de ${panel}`,
  widthOf: (side: "left" | "right") => `Largura da ${columns[side]}`,
  reset: "Layout",
  resetHint: "Voltar os painéis ao padrão",
  wasReset: "Os painéis voltaram ao padrão.",
};
