// The names of the screens outside a journey.

export const hubText = {
  shortcuts: "Telas do jogo",
  menu: "Menu",
  menuNews: "Há algo novo",
  savedJourneys: "Jornadas salvas",
  site: "Voltar ao Fliperama",
  journeys: "Jornadas",
  rooms: "Multiplayer",
  pokedex: "Pokédex",
  achievements: "Conquistas",
  career: "Carreira",
  account: "Conta",
  ranking: "Ranking",
  arena: "Arena do Chefe",
  daily: "Desafio do dia",
  history: "Histórico",
  settings: "Ajustes",
  offline: "Jogar offline",
  rates: "Taxas",
  news: "Novidades",
  testPanel: "Painel de testes",
  profile: "Perfil",
  sharedBattle: "Batalha compartilhada",
};

export const siteText = {
  pages: "Páginas do site",
  byAddress: {
    "/guia/": "Guia",
    "/sobre/": "Sobre",
    "/privacidade/": "Privacidade",
    "/termos/": "Termos",
    "/contato/": "Contato",
  },
};
