// The words around the canvas: the question, the scores, the ending, and what a screen reader says.
import type { Screen } from "../rules/camera";
import type { Game } from "../rules/game";
import { TEXTS } from "../texts";
import { byId } from "./elements";

function write(id: string, text: string): void {
  byId(id).textContent = text;
}

export function measureScreen(): Screen {
  const stage = byId("stage").getBoundingClientRect();
  const clear = byId("clear").getBoundingClientRect();
  const tips = byId("tips").getBoundingClientRect();
  return {
    width: stage.width,
    height: stage.height,
    header: clear.top - stage.top,
    footer: stage.bottom - clear.bottom,
    buttons: stage.bottom - tips.bottom,
  };
}

export function showStanding(game: Game, aside: string): void {
  write("question", TEXTS.question(game.question));
  write("score", TEXTS.score(game.score));
  write("streak", TEXTS.streak(game.streak));
  write("aside", aside);
}

export function announceQuestion(game: Game, praise = ""): void {
  write("spoken", `${praise} ${TEXTS.spoken(game.question)}`.trim());
}

/** The canvas in words: the two platforms within reach, and which way they lie. */
export function describePlatforms({ tower, perch, creature }: Game): void {
  const items = [1, 2].flatMap((rowsUp) => {
    const platform = tower.at(perch.row + rowsUp);
    if (!platform) return [];
    const offset = tower.middleOf(platform) - creature.x;
    const side = Math.abs(offset) < tower.widthOf(platform) / 2 ? 0 : Math.sign(offset);
    const item = document.createElement("li");
    item.textContent = TEXTS.platform(platform.number, rowsUp, side);
    item.dataset.offset = (offset / tower.pace).toFixed();
    return [item];
  });
  const list = byId("platforms");
  if (items.some((item, index) => !item.isEqualNode(list.children.item(index)))) {
    list.replaceChildren(...items);
  }
}

export function showEnding(game: Game, bestBefore: number): void {
  const { ending, question, score } = game;
  const isRecord = score > bestBefore;
  write("ending-message", ending === "wrong" ? TEXTS.wrong(question.answer) : TEXTS.fell);
  write("ending-fact", ending === "wrong" ? TEXTS.fact(question) : "");
  write("ending-tally", isRecord ? TEXTS.newBest(score) : TEXTS.tally(score, bestBefore));
  byId("ending-tally").classList.toggle("record", isRecord);
  byId("ending").hidden = false;
  byId("again").focus();
}

export function hideEnding(): void {
  byId("ending").hidden = true;
}

/** An empty text removes it. */
export function showNotice(text: string): void {
  write("notice", text);
}
