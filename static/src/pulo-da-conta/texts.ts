// The Portuguese that the script writes. The rest is in the page's template.
import type { Question } from "./rules/questions";

const SIGNS = { addition: "+", subtraction: "−", multiplication: "×", division: "÷" };
const WORDS = {
  addition: "mais",
  subtraction: "menos",
  multiplication: "vezes",
  division: "dividido por",
};

const written = ({ left, operation, right }: Question) => `${left} ${SIGNS[operation]} ${right}`;

export const TEXTS = {
  crashed: "Opa! O jogo tropeçou, e a culpa não é sua. Recarregue para jogar de novo.",
  question: (question: Question) => `${written(question)} = ?`,
  fact: (question: Question) => `${written(question)} = ${question.answer}`,
  spoken: ({ left, operation, right }: Question) =>
    `Quanto é ${left} ${WORDS[operation]} ${right}?`,
  platform: (number: number | null, rowsUp: number, side: number) =>
    `${number ?? "Sem número"}: ${rowsUp === 1 ? "um andar" : "dois andares"} acima, ${
      ["à esquerda", "bem em cima", "à direita"][side + 1]
    }.`,
  score: (score: number) => `Pontos: ${score}`,
  streak: (streak: number) => `Sequência: ${streak}`,
  scored: (points: number) => `Acertou! Mais ${points} pontos.`,
  cheers: ["Muito bem!", "Mandou bem!", "Que demais!", "Arrasou!", "Fera das contas!"],
  wrong: (answer: number) => `A resposta era ${answer}. Tente outra vez!`,
  fell: "Você caiu! Escolha a plataforma com a conta certa.",
  best: (best: number) => `Recorde: ${best}`,
  newBest: (best: number) => `Novo recorde: ${best}!`,
  tally: (score: number, best: number) => `Pontos: ${score} • Recorde: ${best}`,
  toReview: (count: number) => `Treino: ${count} para rever`,
  example: (from: Question, to: Question) => `Contas de ${written(from)} até ${written(to)}.`,
  badRange: (limit: number) => `Use números de 1 a ${limit}, com o primeiro menor que o segundo.`,
  badLink: (low: number, high: number) =>
    `Este link não deu certo. Vamos jogar com somas de ${low} a ${high}!`,
  copied: "Link copiado!",
  copyByHand: "Copie o link selecionado.",
  notSaved: "Este navegador não deixa guardar o recorde.",
  damagedSave: "Não deu para ler o recorde guardado. Vamos fazer um novo!",
};
