// What the player is told about the link to the server.

export const connectionText = {
  status: {
    connecting: "Conectando…",
    online: "Tudo salvo",
    reconnecting: "Sem conexão. Tentando de novo…",
  },
  saving: "Salvando…",
  waiting: "Sua jogada anterior será enviada assim que a conexão voltar.",
  movedOn: "Esta jornada avançou em outra aba ou aparelho. A tela foi atualizada.",
  unreachable: "Não foi possível falar com o servidor. Confira sua conexão.",
  serverFault: (status: number) => `O servidor falhou (erro ${status}). O problema é nosso.`,
  newContent: "O mundo acaba de ganhar novidades.",
};
