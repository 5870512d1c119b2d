// Joins the rules, the picture and the page.
import "../common/theme.css";
import "./page/stage.css";
import "./page/cards.css";
import { contextOf } from "../common/arcade/canvas";
import { startLoop } from "../common/arcade/loop";
import { freshSeed } from "../common/arcade/random";
import { announceFaults } from "../common/faults/notice";
import { followReports } from "../common/reports/waiting";
import { Controls } from "./page/controls";
import { byId } from "./page/elements";
import * as hud from "./page/hud";
import { choiceFrom, defaultChoice, searchFor } from "./page/link";
import { Memory } from "./page/memory";
import { Menu } from "./page/menu";
import { playSound } from "./page/sounds";
import { Painter } from "./picture/painter";
import { viewOf } from "./rules/camera";
import { Game, type Happening } from "./rules/game";
import { Notebook } from "./rules/notebook";
import { type Rules, STEP_SECONDS } from "./rules/tuning";
import { TEXTS } from "./texts";

announceFaults(TEXTS.crashed, () => ({ game: "pulo-da-conta" }));
followReports();

const { tuning, ranges }: Rules = JSON.parse(byId("rules").textContent ?? "");
const memory = new Memory();
const painter = new Painter(contextOf(byId<HTMLCanvasElement>("canvas"), true));
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const linked = choiceFrom(location.search, ranges);

let choice = linked ?? defaultChoice(ranges);
let game: Game;
let notebook: Notebook | undefined;
let bestBefore = 0;

const menu = new Menu(ranges, (chosen) => {
  if (searchFor(chosen) === searchFor(choice) && !game.ending) return;
  choice = chosen;
  history.replaceState(null, "", searchFor(choice));
  restart();
});
const controls = new Controls(byId("pad"), { isPlaying: () => !menu.isOpen, restart });

function currentView() {
  return viewOf(hud.measureScreen(), tuning.row_spacing);
}

function restart(): void {
  notebook = choice.isPractice ? new Notebook(memory.kept.missed) : undefined;
  bestBefore = memory.bestAt(choice);
  const setup = { seed: freshSeed(), tuning, lesson: choice, view: currentView(), notebook };
  game = new Game(setup, react);
  controls.releaseAll();
  painter.reset(game);
  hud.hideEnding();
  hud.showNotice("");
  hud.announceQuestion(game);
  hud.describePlatforms(game);
  showStanding();
}

function showStanding(): void {
  const best = memory.bestAt(choice);
  const record = best > 0 ? TEXTS.best(best) : "";
  hud.showStanding(game, notebook ? TEXTS.toReview(notebook.due(choice).length) : record);
}

function react(happening: Happening): void {
  painter.react(happening);
  if (memory.kept.hasSound) playSound(happening.kind);
  if (happening.kind === "jumped") hud.showNotice("");
  if (happening.kind === "scored") hud.announceQuestion(game, TEXTS.scored(happening.points));
  if (happening.kind === "ended") hud.showEnding(game, bestBefore);
  if (happening.kind === "scored" || happening.kind === "ended") {
    memory.noteScore(choice, game.score);
    if (notebook) memory.keep({ missed: notebook.missed });
    showStanding();
  }
}

/** The player's hands have left the game, and no key's release will be heard. */
function interrupt(): void {
  controls.releaseAll();
  game.returnToPerch();
  painter.remember(game);
}

function applyMotion(): void {
  painter.isCalm = memory.kept.isCalm || lessMotion.matches;
  document.body.classList.toggle("calm", painter.isCalm);
  const box = byId<HTMLInputElement>("calm");
  box.checked = painter.isCalm;
  box.disabled = lessMotion.matches;
}

function watchPreferences(): void {
  const sound = byId<HTMLInputElement>("sound");
  const calm = byId<HTMLInputElement>("calm");
  sound.checked = memory.kept.hasSound;
  sound.addEventListener("change", () => {
    memory.keep({ hasSound: sound.checked });
    if (sound.checked) playSound("scored");
  });
  calm.addEventListener("change", () => {
    memory.keep({ isCalm: calm.checked });
    applyMotion();
  });
  lessMotion.addEventListener("change", applyMotion);
  applyMotion();
}

restart();
watchPreferences();
if (!linked) hud.showNotice(TEXTS.badLink(choice.low, choice.high));
else if (memory.problem === "damaged") hud.showNotice(TEXTS.damagedSave);
else if (memory.problem) hud.showNotice(TEXTS.notSaved);

byId("restart").addEventListener("click", restart);
byId("again").addEventListener("click", restart);
byId("open-menu").addEventListener("click", () => {
  interrupt();
  menu.open(choice);
});
addEventListener("blur", interrupt);
document.addEventListener("visibilitychange", interrupt);
new ResizeObserver(() => {
  const view = currentView();
  if (JSON.stringify(view) === JSON.stringify(game.view)) return;
  game.resize(view);
  painter.remember(game);
}).observe(byId("clear"));

startLoop({
  stepSeconds: STEP_SECONDS,
  step() {
    painter.remember(game);
    game.step(controls.take());
  },
  draw(blend, seconds) {
    painter.draw(game, blend, seconds);
    if (game.creature.isStanding && game.creature.speedX === 0) hud.describePlatforms(game);
  },
});
