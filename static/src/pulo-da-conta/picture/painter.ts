// Draws a game, with the bounces and sparkles that the rules know nothing of.
import { fitCanvas } from "../../common/arcade/canvas";
import { CREATURE_SIZE, type Game, type Happening } from "../rules/game";
import type { Colour, Platform } from "../rules/tower";
import { TEXTS } from "../texts";
import { drawCreature, type Pose } from "./creature";
import { drawScenery } from "./scenery";
import { at, lettering, oval, type Pen, paint, SHADOW, star, YELLOW } from "./shapes";

const FILLS: Record<Colour, string> = {
  green: "#62d083",
  yellow: "#ffd95e",
  blue: "#72bfff",
  pink: "#f2a3e4",
  lime: "#bdec7d",
};
const CONFETTI = Object.values(FILLS);
const BAR_HEIGHT = 18;
const NUMBER_SIZE = 35;
const SMALLEST_NUMBER = 27;
const PARTY_SECONDS = 1.1;
const CHEER_EVERY = 5;

/** A wobble that starts at 0 and dies away. */
function wobble(seconds: number): number {
  return seconds > 1 ? 0 : Math.sin(seconds * 20) * Math.exp(-seconds * 7);
}

export class Painter {
  isCalm = false;
  private seconds = 0;
  private before = { x: 0, y: 0, camera: 0 };
  private landing?: { platform: Platform; time: number };
  private party?: { platform: Platform; time: number; points: number };

  constructor(private readonly pen: Pen) {}

  /** Call before each step, and after anything that moves the game by other means. */
  remember({ creature, camera }: Game): void {
    this.before = { x: creature.x, y: creature.y, camera };
  }

  reset(game: Game): void {
    this.landing = undefined;
    this.party = undefined;
    this.remember(game);
  }

  react(happening: Happening): void {
    if (happening.kind === "landed") this.landing = { ...happening, time: this.seconds };
    if (happening.kind === "scored") this.party = { ...happening, time: this.seconds };
  }

  draw(game: Game, blend: number, frameSeconds: number): void {
    const { pen, before } = this;
    const { view, creature, tower } = game;
    this.seconds += frameSeconds;
    const between = (from: number, to: number) => from + (to - from) * blend;
    const top = between(before.camera, game.camera) + view.height;

    fitCanvas(pen, 3);
    pen.scale(view.scale, view.scale);
    const climbed = Math.max(0, top - view.height + view.footer);
    drawScenery(pen, view, climbed, this.isCalm ? 0 : this.seconds);
    for (const platform of tower.platforms) {
      const y = top - game.heightOf(platform);
      if (y < -NUMBER_SIZE || y > view.height + NUMBER_SIZE) continue;
      at(pen, tower.middleOf(platform), y + 7 * this.bounceOf(platform), () => {
        // Behind the question, a platform would only compete with it.
        pen.globalAlpha = Math.max(0, Math.min(1, (y - view.header + 24) / 24));
        this.drawPlatform(game, platform);
      });
    }

    const hasWrapped = Math.abs(creature.x - before.x) > view.width / 2;
    const x = hasWrapped ? creature.x : between(before.x, creature.x);
    const height = between(before.y, creature.y);
    this.drawShadow(game, x, height, top);
    const y = top - height + (creature.isStanding ? 7 * this.bounceOf(game.perch) : 0);
    for (const copy of [x - view.width, x, x + view.width]) {
      if (copy < -CREATURE_SIZE || copy > view.width + CREATURE_SIZE) continue;
      at(pen, copy, y, () => drawCreature(pen, this.poseOf(game)));
    }
    this.drawParty(game, top);
  }

  private bounceOf(platform: Platform): number {
    const { landing } = this;
    return landing?.platform === platform && !this.isCalm ? wobble(this.seconds - landing.time) : 0;
  }

  private get partySeconds(): number {
    return this.party ? this.seconds - this.party.time : Number.POSITIVE_INFINITY;
  }

  private drawPlatform({ tower, view }: Game, platform: Platform): void {
    const { pen } = this;
    const squash = this.bounceOf(platform);
    const half = (tower.widthOf(platform) / 2) * (1 + 0.1 * squash);
    const height = BAR_HEIGHT * (1 - 0.3 * squash);
    oval(pen, 0, BAR_HEIGHT + 11, half * 0.88, 5);
    paint(pen, SHADOW);
    pen.beginPath();
    pen.roundRect(-half, 0, 2 * half, height, BAR_HEIGHT / 2);
    paint(pen, FILLS[platform.colour], 3);
    pen.beginPath();
    pen.roundRect(-half + 9, 4, 2 * half - 18, 3.5, 2);
    paint(pen, "#ffffff80");

    pen.translate(0, height / 2);
    if (platform.hasScored) {
      star(pen, 0, 2, 10);
      paint(pen, YELLOW, 2);
    } else if (platform.number !== null) {
      const pop = 1 + (this.isCalm ? 0 : 0.35 * wobble(this.partySeconds));
      pen.scale(pop, pop);
      lettering(pen, String(platform.number), Math.max(NUMBER_SIZE, SMALLEST_NUMBER / view.scale));
    }
  }

  /** On the platform that the creature would come down on, which helps a child to aim. */
  private drawShadow(game: Game, x: number, height: number, top: number): void {
    const { tower } = game;
    const under = tower.platforms.findLast(
      (platform) =>
        game.heightOf(platform) <= height + 1 &&
        Math.abs(tower.middleOf(platform) - x) <= tower.gripOf(platform),
    );
    const ground = under ? game.heightOf(under) : height - 14;
    const size = Math.max(0.5, 1 - (height - ground) / 400);
    oval(this.pen, x, top - ground + 3, 19 * size, 5 * size);
    paint(this.pen, under ? "#38215f55" : SHADOW);
  }

  private poseOf({ creature, tuning, tower, ending, perch }: Game): Pose {
    const lean = ending ? 0 : creature.speedX / (tuning.top_speed * tower.pace);
    const isHappy = !creature.isStanding || this.partySeconds < PARTY_SECONDS;
    const mouth = ending ? "oops" : isHappy ? "grin" : "smile";
    if (this.isCalm) return { lean, mouth, stretch: 0, sway: 0, isBlinking: false };
    const stretch = creature.isStanding
      ? 0.03 * Math.sin(this.seconds * 4) - 0.35 * this.bounceOf(perch)
      : Math.min(0.14, Math.abs(creature.speedY) / 5000);
    const sway = 2 * Math.sin(this.seconds * 3);
    return { lean, mouth, stretch, sway, isBlinking: this.seconds % 4 > 3.87 };
  }

  private drawParty(game: Game, top: number): void {
    const { pen, party } = this;
    const age = this.partySeconds / PARTY_SECONDS;
    if (!party || age >= 1) return;
    const isMilestone = game.streak > 0 && game.streak % CHEER_EVERY === 0;
    const x = game.tower.middleOf(party.platform);
    const y = top - game.heightOf(party.platform);
    const spread = this.isCalm ? 0.5 : 1 - (1 - age) ** 3;
    const stars = this.isCalm ? 0 : isMilestone ? 18 : 9;
    pen.globalAlpha = Math.min(1, 3 * (1 - age));
    for (let index = 0; index < stars; index++) {
      const angle = (index / (stars - 1)) * Math.PI;
      const reach = (index % 2 === 0 ? 78 : 54) * (isMilestone ? 1.5 : 1) * spread;
      const fall = 50 * age * age - 14;
      star(
        pen,
        x + reach * Math.cos(angle),
        y - reach * Math.sin(angle) + fall,
        7,
        age * 4 + index,
      );
      paint(pen, CONFETTI[index % CONFETTI.length] ?? YELLOW, 1.5);
    }
    at(pen, x, y - 58 - 26 * spread, () => lettering(pen, `+${party.points}`, 24, YELLOW));
    if (isMilestone) {
      const cheer = TEXTS.cheers[(game.streak / CHEER_EVERY - 1) % TEXTS.cheers.length] ?? "";
      at(pen, game.view.width / 2, y + 60, () => lettering(pen, cheer, 34, YELLOW));
    }
    pen.globalAlpha = 1;
  }
}
