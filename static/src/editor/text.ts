// What the editors say. The labels and help of fields come from the models.

const count = (n: number, one: string, many: string) => `${n} ${n === 1 ? one : many}`;

export const figure = (value: number, digits = 0) =>
  value.toLocaleString("pt-BR", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const text = {
  loading: "Abrindo o rascunho…",
  offline: "Sem resposta do servidor. O que você fez continua aqui: tente de novo.",
  signedOut: "Sua sessão acabou. Entre de novo no admin, em outra aba, e volte: nada se perdeu.",
  retry: "Tentar de novo",
  cancel: "Cancelar",
  create: "Criar",
  name: "Nome",
  back: "Voltar à lista",
  none: "Nenhum",
  blank: "(em branco)",
  yes: "sim",
  no: "não",
  automatic: "auto",
  search: "Buscar",
  nothingFound: "Nada encontrado.",
  pickOne: "Escolha na lista ao lado o que quer ver ou editar.",
  notWhole: "Use um número inteiro, de 0 para cima, como 25 ou 1.500.",
  readOnly: "Você pode ver, mas não alterar.",
  history: "Histórico",
  unsaved: "não salvo",
  retired: "aposentada",
  problem: "problema",
  remove: (name: string) => `Tirar ${name}`,
  up: (name: string) => `Subir ${name}`,
  down: (name: string) => `Descer ${name}`,
};

export const saveText = {
  region: "Salvamento",
  pending: (n: number) => count(n, "mudança não salva", "mudanças não salvas"),
  save: "Salvar",
  saving: "Salvando…",
  saved: "Salvo no rascunho.",
  publish: "Revisar e publicar",
  discard: "Descartar",
  discardOne: (name: string) => `Descartar a mudança em ${name}`,
  reviewTitle: "Ainda não salvo",
  added: "Nova",
  deleted: "Será apagada",
  notKept: "Este navegador não guarda o que falta salvar: não feche a página.",
  damaged: "Havia trabalho não salvo neste navegador, mas não deu para ler.",
};

export const collisionText = {
  title: "Outra pessoa salvou antes",
  intro: "Nada seu se perdeu. As mudanças dela entram junto com as suas; onde batem, você escolhe.",
  by: (who: string) => `Última edição: ${who}.`,
  gone: "Ela apagou isto. Juntar cria de novo, com o que você escreveu.",
  stillDeleting: "Você está apagando isto, e ela acabou de mudar.",
  was: "Era",
  theirs: "Ela pôs",
  mine: "Você pôs",
  merge: "Juntar e salvar",
};

export const removalText = {
  searching: "Procurando onde isto é usado…",
  open: "Excluir…",
  title: (name: string) => `Excluir ${name}`,
  usedIn: "Está em uso em:",
  goesAlong: "As missões da rota são apagadas com ela.",
  published:
    "Já foi publicada e pode estar em jogos salvos. Aposentada, sai do jogo e pode voltar.",
  inUse: "Não dá para apagar enquanto estiver em uso. Aposentada, sai do jogo e pode voltar.",
  unpublished: "Nunca foi publicada, então pode ser apagada de vez.",
  retire: "Aposentar",
  delete: "Apagar",
  isRetired: "Aposentada: está fora do jogo.",
  restore: "Trazer de volta",
};

export const routeText = {
  title: "Rotas",
  region: "Região",
  add: "Nova rota",
  levels: (low: number | null, high: number | null) => `Nv. ${low ?? "?"}–${high ?? "?"}`,
  fixed: "A rota final e o Santuário não podem ser excluídos.",
  scenery: "Cenário",
  difficulty: "Dificuldade",
  residentsHelp: "O número é o peso. Em branco, ele segue a taxa de captura da espécie.",
  sanctuaryHelp: "Aqui já vive a geração inteira: liste só quem deve ter outro peso.",
  addResident: "Adicionar morador",
  weightOf: (name: string) => `Peso de ${name}`,
  levelOf: (name: string) => `Nível de ${name}`,
  level: "Nível",
  alphaHelp: "O chefe da rota. O costume é ficar 4 níveis acima do nível máximo.",
  pickAlpha: "Escolher o Alfa",
  mythicalsHelp: "Muito raros, e só nas duas últimas rotas antes do Santuário.",
  addMythical: "Adicionar mítico",
  legendariesHelp: "De 1 a 4. Lutam nesta ordem, e o último é o principal.",
  addLegendary: "Adicionar lendário",
  speciesHint: "Nome ou número",
  missions: "Missões da rota",
  addMission: { species: "Nova missão de espécie", alpha: "Nova missão do Alfa" },
};

export const simulationText = {
  title: "Simulação",
  about:
    "O motor do jogo luta nesta rota, com o que está na tela e com o pacote no ar: um inicial " +
    "sozinho e descansado, sem itens e sem fugir.",
  start: "Simular",
  stop: "Parar",
  progress: "Progresso da simulação",
  failed: "A simulação foi interrompida. Tente de novo.",
  outdated: "Você mudou algo depois desta simulação.",
  notLive: "Esta rota ainda não está no ar.",
  method: (wild: number, boss: number) =>
    `Por nível, ${wild} lutas com selvagens e ${boss} com o chefe, com a mesma sorte dos dois ` +
    "lados. Diferenças de poucos pontos podem ser acaso.",
  draft: "Rascunho",
  live: (pack: number) => `No ar (pacote ${pack})`,
  level: "Nível do jogador",
  numbers: "Ver os números",
  win_percent: "Vitórias contra selvagens (%)",
  boss_win_percent: "Vitórias contra o chefe (%)",
  turns: "Turnos por luta",
  xp: "XP por luta",
};

export const missionText = {
  title: "Missões globais",
  add: "Nova missão",
  goal: "O que pede",
  opening: "Quando aparece",
  prize: "Prêmio",
  reads: "O jogador lê:",
  opens: "Ao terminar, abre:",
  anyMap: "Qualquer mapa",
  notResident: (name: string) => `${name} (não mora aqui)`,
};

export const priceText = {
  title: "Preços",
  help: "Com preço 0, o item sai da loja.",
  priceOf: (name: string) => `Preço de ${name}`,
  notSold: "fora da loja",
  retired: "aposentado",
  was: (price: number) => `era ₽${figure(price)}`,
};

export const badgeText = {
  title: "Badges",
  add: "Nova badge",
  demand: "O que pede",
  perk: "Vantagem em cada jornada nova",
  addGift: "Adicionar item",
  itemHint: "Nome do item",
  quantityOf: (name: string) => `Quantidade de ${name}`,
};
