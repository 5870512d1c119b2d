// The settings of notifications.

export const notificationText = {
  title: "Notificações",
  alerts: "Avisos em outra aba",
  alertsAbout:
    "Com o jogo aberto e você em outro lugar: um ovo que chocou, um convite, a sua vez em uma sala.",
  reminders: "Lembretes com o jogo fechado",
  remindersAbout:
    "No máximo um por dia: ovo pronto, badge quase ganha, parceiro à espera, chefe novo ou novidades.",
  quiet: "Horário de silêncio",
  quietAbout: "O lembrete que cair nele espera o fim. Vale para todos os seus aparelhos.",
  edges: { start: "Das", end: "às" },
  hour: (hour: number) => `${hour}h`,
  iphone: "No iPhone e no iPad, só funciona com o jogo adicionado à Tela de Início.",
  install:
    "No iPhone e no iPad, o Safari só notifica por jogos instalados. Toque em Compartilhar, " +
    "depois em Adicionar à Tela de Início, e abra o jogo por lá.",
  unsupported: "Este navegador não mostra notificações deste site.",
  noPush: "Este navegador não recebe lembretes com o jogo fechado.",
  blocked:
    "As notificações estão bloqueadas neste navegador. Para liberar, toque no ícone ao lado do " +
    "endereço, permita as notificações e recarregue a página.",
  noStorage: "O navegador não deixou guardar essa escolha.",
  notReady: "O jogo ainda está se instalando neste aparelho. Tente de novo daqui a pouco.",
  noService:
    "O navegador não conseguiu ligar os lembretes. Confira a conexão; em janela anônima eles não funcionam.",
  stillOn: "Não deu para desligar os lembretes. Confira a conexão e tente de novo.",
};
