// The words of offline play.
import { figure } from "./common";

const moments = new Intl.DateTimeFormat("pt-BR", { dateStyle: "short", timeStyle: "short" });
const tenths = new Intl.NumberFormat("pt-BR", { maximumFractionDigits: 1 });

export const megabytes = (bytes: number) => `${tenths.format(bytes / 1e6)} MB`;

export const offlineText = {
  notReady: "Sem internet, e este aparelho ainda não baixou o jogo. Conecte-se para continuar.",
  notKept: "Esta jornada não está guardada neste aparelho. Para abri-la é preciso internet.",
  outdated: "O jogo foi atualizado. Recarregue a página com internet para voltar a jogar offline.",
  stale: "A jornada avançou em outra aba. Esta tela foi atualizada; escolha de novo.",
  noSeeds: "Você já começou todas as jornadas possíveis sem internet. Conecte-se para ter mais.",
  noRoom: "Não há vaga para outra jornada. Encerre uma para começar outra.",
  deleteOnline: "Para apagar esta jornada é preciso internet e nada esperando envio.",
  legacyLater: "Recordes e prêmios desta jornada aparecem quando ela for enviada ao servidor.",
  missingSteps: "Parte das jogadas sumiu deste aparelho. As anteriores foram salvas.",
  noSpace: "Acabou o espaço neste aparelho. Remova algum download e tente de novo.",
  notAJourney: "Este arquivo não é uma jornada do PokéRPG.",
  damagedFile: "O arquivo desta jornada está incompleto ou danificado.",
  newerFile: "Este arquivo é de uma versão mais nova do jogo. Recarregue a página e tente de novo.",
  prizes: (names: string[]) => `Conquistado offline: ${names.join(", ")}.`,
  warningsTitle: "Sobre o seu jogo offline",
  understood: "Entendi",
  rejected: "Há jogadas que o servidor não aceitou.",
  details: "Ver detalhes",
};

export const forkText = {
  title: "Duas versões da mesma jornada",
  about: "Esta jornada avançou em dois lugares ao mesmo tempo. As duas versões estão guardadas.",
  first: "Chegou primeiro",
  second: "Chegou depois",
  counts: "Vale para o ranking.",
  unverified:
    "Não verificada: fora do ranking, das trocas e do Hall da Fama; não abre Gen nem rende saldo.",
  played: (time: string) => `${time} de jogo`,
  when: (moment: string) => moments.format(new Date(moment)),
  resume: "Continuar",
  remove: "Apagar",
  later: "Guardar as duas para depois",
};

export const offlineSettingsText = {
  game: "O jogo",
  ready: "Pronto: este aparelho abre o jogo sem internet.",
  missing: "Falta baixar o jogo, cerca de 8 MB. Em dados móveis, isso só acontece se você pedir.",
  downloading: "Baixando o jogo…",
  unsupported:
    "Este navegador não pode guardar o jogo. É preciso um endereço https e uma janela que não seja anônima.",
  downloadGame: "Baixar o jogo",
  limits:
    "Ranking, desafio do dia, chefe da semana, salas e amigos precisam de internet. O que você joga offline é conferido pelo servidor e vale para a carreira e para o ranking, onde aparece como “em parte offline”.",
  used: (size: string) => `O Fliperama ocupa ${size} neste aparelho.`,
  persistent: "O navegador prometeu não apagar nada disso sozinho.",
  evictable: "Se faltar espaço, o navegador pode apagar tudo isso, até jogadas não enviadas.",
  persist: "Proteger os dados",
  persistDenied: "O navegador não aceitou. Instalar o Fliperama na tela inicial costuma resolver.",

  pictures: "Imagens",
  picturesAbout:
    "O jogo guarda sozinho as imagens que você vê. Baixe uma região para que nenhuma falte; use uma boa rede e deixe esta tela aberta.",
  style: "Estilo",
  styles: { classic: "Clássico", home: "3D", animated: "Animado" },
  all: "Baixar todas as regiões",
  stop: "Parar",
  download: "Baixar",
  remove: "Remover",
  downloadRegion: (region: string) => `Baixar ${region}`,
  removeRegion: (region: string) => `Remover ${region}`,
  held: (files: number, total: number, size: string) =>
    `${figure(files)} de ${figure(total)} imagens · ${size}`,

  files: "Jornadas neste aparelho",
  filesAbout:
    "Um arquivo leva a jornada e as jogadas ainda não enviadas. Para importá-lo é preciso internet.",
  none: "Nenhuma jornada guardada ainda.",
  export: "Exportar",
  exportOf: (name: string) => `Exportar a jornada de ${name}`,
  fileName: (name: string, level: number) => `pokerpg-${name}-nv${level}.json`,
  import: "Importar um arquivo",
  imported: (name: string) => `A jornada de ${name} está na sua lista.`,
  retry: "Enviar de novo",
  discard: "Descartar",
  discardTitle: "Descartar as jogadas não enviadas?",
  discardText: "Fica só o que o servidor já tem. Se quiser uma cópia, exporte a jornada antes.",
};
