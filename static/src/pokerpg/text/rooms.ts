// The words of rooms. The few that every screen may need are in invitations.ts.
import type { Readiness, Source } from "../rooms/views";

export const directoryText = {
  pitch: "Até seis pessoas, sem precisar de conta: lutem juntos, duelem ou troquem aliados.",
  create: "Criar uma sala",
  open: (mode: string) => `Criar sala ${mode}`,
  join: "Entrar com um código",
  code: "Código de 4 letras",
  enter: "Entrar",
  mine: "Você está nestas salas",
  resume: "Voltar",
  public: "Salas públicas",
  none: "Nenhuma sala pública agora. Crie uma e marque “Pública”: ela aparece aqui para todo mundo.",
  by: (host: string) => `Sala de ${host}`,
  fighting: "lutando",
  record: (wins: number, losses: number) =>
    `Seu PvP: ${wins} ${wins === 1 ? "vitória" : "vitórias"} e ${losses} ${losses === 1 ? "derrota" : "derrotas"}.`,
};

export const roomText = {
  title: (code: string) => `Sala ${code}`,
  code: "Código da sala",
  copyCode: "📋 Copiar código",
  copyLink: "🔗 Copiar convite",
  codeCopied: "Código copiado.",
  linkCopied: "Convite copiado. É só mandar para quem você quiser.",
  toRooms: "Ver as salas",
  rejoin: "Tentar entrar de novo",
  leave: "Sair",
  members: "Quem está na sala",
  settings: "A luta",
  hostDecides: "Quem escolhe é o anfitrião.",
  you: "você",
  host: "👑 anfitrião",
  away: "📵 sem conexão",
  muted: "🔇 silenciado",
  more: (name: string) => `Opções sobre ${name}`,
  squad: (squad: string) => `Time ${squad.toUpperCase()}`,
  squads: "Seu time",
  score: (wins: number, losses: number) => `${wins} V · ${losses} D`,
  fightsAt: (level: number) => `luta no ${level}`,
  report: "O que você levou",
  pastTurns: "📜 Rever a luta",
  readiness: {
    picking: "⏳ escolhendo",
    ready: "✅ pronto",
    watching: "👁 assistindo",
    thinking: "⏳ escolhendo",
    chosen: "✓ já escolheu",
    down: "✕ fora de combate",
  } satisfies Record<Readiness, string>,
};

export const linkText = {
  title: "Conexão",
  status: { connecting: "Conectando…", online: "Conectado", reconnecting: "Reconectando…" },
  banner: "Sem conexão. Seu lugar está guardado…",
  sync: "🔄 Sincronizar",
  latest: "Últimas mensagens",
  lost: "Conexão perdida",
  heartbeat: "← sinal de vida",
  sent: (kind: string) => `→ ${kind}`,
  done: (ms: number) => `← confirmado em ${ms} ms`,
  refused: (code: string) => `← recusado (${code})`,
  revision: (number: number) => `← sala, versão ${number}`,
};

export const bringText = {
  title: "Com quem você entra?",
  sources: {
    journey: "Minha jornada",
    guest: "Convidado",
    hall: "Hall da Fama",
  } satisfies Record<Source, string>,
  notes: {
    journey: "A jornada fica emprestada à sala, e volta para você quando sair.",
    guest: "Emprestado só para a sala: não mexe em nenhuma jornada.",
    hall: "Seus campeões, no nível de verdade deles. Não mexe em nenhuma jornada.",
  } satisfies Record<Source, string>,
  none: {
    journey: "Você não tem nenhuma jornada em andamento.",
    guest: "Não há convidados disponíveis.",
    hall: "Termine uma jornada Roguelike ou Hardcore para ter um campeão aqui.",
  } satisfies Record<Source, string>,
  spectate: "👁 Só assistir",
  take: (count: number) => (count ? `Levar ${count}` : "Escolha pelo menos um"),
};

export const fightText = {
  clock: "Tempo para escolher",
  seconds: (left: number) => `${left} s`,
  players: "Quem já escolheu",
  tally: (chosen: number, all: number) => `✓ ${chosen} de ${all}`,
  hands: "Seus Pokémon",
  undecided: "escolher…",
  prompt: (name: string) => `O que ${name} vai fazer?`,
  chosen: (label: string) => `✓ ${label}. Dá para mudar até o turno sair.`,
  watching: "👁 Você está assistindo.",
  down: "Seus Pokémon estão fora de combate. Agora é com os outros!",
  supplies: "Revives e raide",
  suppliesNote: (revives: number) =>
    `Valem na hora, sem gastar o turno. Um Revive levanta qualquer Pokémon do grupo, e você ainda pode usar ${revives}.`,
  noSupplies: "Você não tem Revives nem itens de raide.",
  noItems: "Nada na mochila serve para esta luta.",
  itemNote: "O item ocupa o turno, vale para quem o usa e sai dos seus itens.",
};

export const tradeText = {
  title: (name: string) => `Troca com ${name}`,
  give: "Você dá",
  get: "Você recebe",
  undecided: "Escolhendo…",
  confirmed: "✅ confirmou",
  evolves: (species: string) => `✨ Evolui para ${species} na troca`,
  pick: "Escolha um aliado",
  note: "A troca só acontece quando os dois confirmam, e não dá para desfazer.",
};

export const chatText = {
  title: "Chat",
  field: "Mensagem",
  send: "Enviar",
  report: "Denunciar",
  reportGone: (name: string) => `Denunciar ${name}, que já saiu`,
  reportNote: "As últimas mensagens do chat vão junto para a equipe do Fliperama.",
  reason: "O que aconteceu?",
  sendReport: "Enviar denúncia",
  reported: "Denúncia enviada. Obrigado por avisar.",
};

export const friendsText = {
  call: "👥 Chamar amigos",
  title: "Chamar amigos",
  invite: "Convidar",
  invited: "✓ Convidado",
  none: "Você ainda não tem amigos aqui. Adicione pelo código de amigo, na tela Conta.",
  needsAccount: "Amigos precisam de conta. Sem ela, mande o código ou o convite da sala.",
};
