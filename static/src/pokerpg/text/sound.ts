// The sound's switch and volumes.

export const soundText = {
  title: "Som",
  all: "Música e efeitos",
  about: "O jogo compõe a música na hora, e fica em silêncio quando você troca de aba.",
  volumes: { musicVolume: "Música", effectsVolume: "Efeitos", criesVolume: "Gritos" },
  switchOn: "Ligar o som",
  switchOff: "Desligar o som",
};
