// What any game says of a fault.

export const faultText = {
  notLoaded: "Uma parte do jogo não chegou: a conexão caiu, ou saiu uma versão nova. Recarregue.",
  reload: "Recarregar",
  close: "Fechar",
  report: "Relatar",
  attached: "O relato leva o erro, dados do navegador e o jogo como está.",
  sending: "Enviando…",
  sent: (number: number) => `Relato #${number} enviado. Obrigado!`,
  kept: "O relato ficou guardado neste aparelho e será enviado sozinho assim que der.",
  notKept: "Não foi possível enviar nem guardar o relato.",
};
