// The screen of settings.

export const settingsText = {
  offlineAbout: "Baixe o jogo e as imagens de cada região, e leve uma jornada em um arquivo.",
  offline: "Downloads e arquivos",
  privacy: "Privacidade",
  account: "Conta e seus dados",
  testAbout: "Escolha o canal, e libere espécies e recursos para as suas jornadas de teste.",
  testPanel: "Abrir o painel",
};
