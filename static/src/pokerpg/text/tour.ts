// The tutorial's frame. Its lessons come from the engine.

export const tourText = {
  title: "Tutorial",
  welcome: "Primeira vez por aqui?",
  pitch: "Aprenda jogando, em dois minutos: uma compra, uma luta e um susto.",
  begin: "Fazer o tutorial",
  skipToCreation: "Pular e criar nova jornada",
  skip: "Pular",
  skipWhat: " o tutorial",
  step: (number: number, count: number) => `Passo ${number} de ${count}`,
  next: "Continuar",
  create: "Criar minha jornada",
  leave: "Voltar ao jogo",
};
