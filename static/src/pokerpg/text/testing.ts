// The words of the test panel, and of the journeys that it marks.

export const testingText = {
  mark: "Teste",
  ending: "Esta foi uma jornada de teste: nada dela vai para a carreira nem para o ranking.",
  intro:
    "O que você ligar aqui vale para as jornadas que começar depois. Elas ficam marcadas como " +
    "teste: não entram na carreira, no Hall da Fama, no ranking nem em trocas.",
  nextIsTest: "Sua próxima jornada será de teste.",
  nextCounts: "Nada ligado: sua próxima jornada vale normalmente.",
  channel: "Canal",
  onTestChannel: "Jogar o canal de teste, nos três jogos",
  underTest: (pack: number | null) =>
    pack ? `O pacote ${pack} está em teste.` : "Nada em teste agora.",
  gimmicks: "Gimmicks",
  gimmickNames: [
    ["mega", "Todas as Megas"],
    ["tera", "Todos os tipos Tera"],
    ["z_type", "Todos os Golpes Z"],
    ["gigantamax", "Gigantamax para todos"],
    ["battle_bond", "Vínculo de Batalha do Greninja"],
  ] as const,
  species: "Espécies",
  search: "Liberar uma espécie (nome ou número)",
  noSpecies: "Nenhuma espécie com esse nome.",
  undo: "Desfazer tudo",
};
