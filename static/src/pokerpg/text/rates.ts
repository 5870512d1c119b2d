// The frame of the page of rates, whose tables come worded from the engine.

export const ratesText = {
  about:
    "Estes números saem das mesmas tabelas que o jogo usa para sortear, sem as vantagens da carreira.",
  chapters: "Assuntos",
  region: "Região",
};
