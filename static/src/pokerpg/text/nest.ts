// The nest and its eggs.
export const nestText = {
  title: "Ninho",
  count: (eggs: number, capacity: number) => `${eggs} de ${capacity} ovos`,
  egg: (number: number) => `Ovo ${number}`,
  hatching: "O ovo está chocando!",
  stirs: "Tem alguém se mexendo aí dentro…",
  greet: "Dar as boas-vindas",
  ready: "Ovo pronto para chocar",
};
