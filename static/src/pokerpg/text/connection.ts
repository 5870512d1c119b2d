// What the player is told about the link to the server.

export const connectionText = {
  status: {
    connecting: "Conectando…",
    online: "Tudo salvo",
    reconnecting: "Sem conexão. Tentando de novo…",
    preparing: "Sem conexão. Preparando o jogo offline…",
    offline: "Offline",
    syncing: "Sincronizando…",
  },
  backlog: (count: number) => (count === 1 ? "1 ação esperando" : `${count} ações esperando`),
  saving: "Salvando…",
  waiting: "Sua jogada anterior será enviada assim que a conexão voltar.",
  movedOn: "Esta jornada avançou em outra aba ou aparelho. A tela foi atualizada.",
  unreachable: "Isto precisa de internet, e não foi possível falar com o servidor.",
  serverFault: (status: number) => `O servidor falhou (erro ${status}). O problema é nosso.`,
  newContent: "O mundo acaba de ganhar novidades.",
};
