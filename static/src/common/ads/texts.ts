// What players read about advertising.

export const adsText = {
  label: "Publicidade",
  title: "Anúncios",
  question: "O Google pode usar cookies para personalizar os anúncios? Recusar não limita nada.",
  more: "Saiba mais",
  accept: "Aceitar",
  refuse: "Recusar",
  personalised: "Anúncios personalizados",
  about: "Deixa o Google usar cookies para escolher os anúncios. Desligar não limita nada no jogo.",
};
