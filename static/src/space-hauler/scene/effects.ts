// What an event leaves on the screen for a moment: shots, sparks, explosions and numbers.

import { Random } from "../../common/arcade/random";
import { css, DANGER, DEFENCE_COLOURS, SCRAP, SHIELD, WHITE } from "../art/palette";
import { bearing, nearestOnKeel, offset } from "../flight/geometry";
import type { Flight, FlightEvent, Point, Target } from "../flight/state";
import { MUZZLE_HEIGHT, partWay } from "./beams";
import { SHIELD_RADIUS } from "./bodies";
import type { Pen, Spot } from "./pen";

const FIRE = [WHITE, "#ffe27a", "#ff9a2e", "#d9451c", "#5a2a35"];
const DUST = ["#f0dfc8", "#bba28b", "#927c71", "#6b5a5c", "#483b48"];
/** Past this many, the oldest go early: a crowd must not slow the frame. */
const MOST_EFFECTS = 220;

interface Effect {
  age: number;
  seconds: number;
  /** `share` runs from 0 to 1 over its life. */
  draw(pen: Pen, share: number): void;
}

type EventOf<Type> = Extract<FlightEvent, { type: Type }>;

export class Effects {
  /** Seconds left of the hull's flash, and art pixels of camera shake. */
  hullFlash = 0;
  shake = 0;
  private live: Effect[] = [];
  private readonly dice = new Random(1);

  draw(pen: Pen, seconds: number): void {
    this.hullFlash -= seconds;
    this.shake = Math.max(0, this.shake - seconds * 12);
    this.live = this.live.filter((effect) => effect.age < effect.seconds).slice(-MOST_EFFECTS);
    for (const effect of this.live) {
      if (effect.age >= 0) effect.draw(pen, effect.age / effect.seconds);
      effect.age += seconds;
    }
  }

  show(flight: Flight, event: FlightEvent): void {
    if (event.type === "shot") this.shot(event);
    if (event.type === "struck") this.struck(flight, event);
    if (event.type === "blast") {
      const colour = css(DEFENCE_COLOURS.flak);
      this.ring(event.at, event.radius, colour);
      this.sparks(event.at, [WHITE, colour], 16, event.radius);
      this.fireball(event.at, 6, FIRE);
    }
    if (event.type === "destroyed") {
      const { target, scrap } = event;
      if (target.kind === "cruiser") this.wreck(target);
      else this.explode(target, target.radius, target.kind === "rock" ? DUST : FIRE);
      if (scrap > 0) this.number(`+${scrap}`, target, SCRAP);
    }
  }

  /** The end of something big: one explosion after another. */
  wreck(centre: Point): void {
    this.shake = 6;
    this.ring(centre, 14, WHITE);
    for (let burst = 0; burst < 12; burst++) {
      const at = offset(centre, this.dice.between(0, 7), this.dice.between(0, 3.5));
      this.explode(at, this.dice.between(1, 2.2), FIRE, burst * 0.09);
    }
  }

  ring({ x, y }: Point, metres: number, colour: string): void {
    this.add(0.35, (pen, share) => {
      const ink = { fill: `${colour}30`, edge: colour };
      pen.faded(1.4 - share * 1.4, () => pen.sector({ x, y }, metres * Math.sqrt(share), ink));
    });
  }

  private add(seconds: number, draw: Effect["draw"], delay = 0): void {
    this.live.push({ age: -delay, seconds, draw });
  }

  private shot({ defence, from, target }: EventOf<"shot">): void {
    const colour = css(DEFENCE_COLOURS[defence]);
    const muzzle = { ...offset(from, bearing(from, target), 1.1), z: MUZZLE_HEIGHT };
    this.add(0.06, (pen) => pen.disc(muzzle, "#fff6d0", defence === "autocannon" ? 2 : 3.5));
    if (defence === "autocannon") {
      this.tracer(muzzle, target, colour, 1.3, 0.1);
      this.sparks(target, [WHITE, colour], 3, 0.9, 0.08);
    } else if (defence === "harpoon") {
      this.ring(target, 1.8, colour);
      this.add(0.5, (pen, share) => {
        const tip = partWay(muzzle, target, Math.min(1, share * 6));
        pen.faded(3 - share * 3, () => {
          pen.line(muzzle, tip, colour, 0.7);
          pen.line(muzzle, tip, colour, 2, 4);
          pen.disc(tip, WHITE, 2.5);
        });
      });
    }
  }

  private struck(flight: Flight, { by, from, hull, shield }: EventOf<"struck">): void {
    if (by === "saboteur") {
      if (this.dice.chance(0.2)) this.sparks(from, [WHITE, DANGER], 3, 1);
      return;
    }
    const angle = bearing(flight.ship, from);
    const keel = nearestOnKeel(flight, from);
    const impact = hull > 0 ? offset(keel, angle, 1.2) : offset(flight.ship, angle, SHIELD_RADIUS);
    const isShot = by === "fighter" || by === "cruiser";
    if (isShot) this.tracer(copyOf(from), impact, DANGER, by === "cruiser" ? 4 : 2, 0.16);
    if (shield > 0) {
      const ink = { fill: SHIELD };
      this.add(0.35, (pen, share) =>
        pen.faded(0.9 - share, () =>
          pen.sector(
            flight.ship,
            SHIELD_RADIUS,
            ink,
            angle - 0.5,
            angle + 0.5,
            SHIELD_RADIUS - 0.5,
          ),
        ),
      );
    }
    if (hull <= 0) return;
    this.sparks(impact, FIRE, 7, 1.4, isShot ? 0.1 : 0);
    // In a hail of shots the hull blinks, rather than staying white.
    if (this.hullFlash < -0.35) this.hullFlash = 0.07;
    if (by === "fighter") return;
    this.shake = Math.max(this.shake, Math.min(5, hull / 7));
    this.number(`−${Math.ceil(hull)}`, impact, DANGER);
  }

  private tracer(from: Spot, to: Spot, colour: string, size: number, seconds: number): void {
    this.add(seconds, (pen, share) => {
      const tip = partWay(from, to, Math.min(1, share + 0.3));
      pen.line(partWay(from, to, share * 0.9), tip, colour, size);
      pen.box(pen.at(tip), WHITE, size);
    });
  }

  private explode(at: Point, metres: number, colours: string[], delay = 0): void {
    for (let puff = 0; puff < 3; puff++) {
      const spot = offset(at, this.dice.between(0, 7), puff ? metres * 0.7 : 0);
      this.fireball(spot, 3 + metres * (puff ? 5 : 8), colours, delay + puff * 0.05);
    }
    this.sparks(at, colours, 12, 1.5 + metres * 1.5, delay);
  }

  private fireball({ x, y }: Point, radius: number, colours: string[], delay = 0): void {
    const draw = (pen: Pen, share: number) => {
      // It is left behind as the ship flies on.
      const at = { x: x - share * share * 1.5, y, z: 0.2 };
      const size = radius * Math.sin((0.22 + share * 0.78) * Math.PI);
      const stage = Math.floor(share * (colours.length - 1));
      pen.disc(at, colours[stage + 1] ?? WHITE, size);
      pen.disc({ ...at, z: 0.3 }, colours[stage] ?? WHITE, size * 0.7 * (1 - share));
    };
    this.add(0.42, draw, delay);
  }

  private sparks({ x, y }: Point, colours: string[], count: number, metres: number, delay = 0) {
    const pieces = Array.from({ length: count }, () => ({
      angle: this.dice.between(0, 2 * Math.PI),
      reach: this.dice.between(0.4, 1) * metres,
      colour: this.dice.pick(colours),
    }));
    const draw = (pen: Pen, share: number) => {
      for (const { angle, reach, colour } of pieces) {
        const at = offset({ x, y }, angle, reach * Math.sqrt(share));
        pen.box(pen.at(at), colour, share < 0.5 && count > 3 ? 2 : 1);
      }
    };
    this.add(0.15 + metres * 0.12, draw, delay);
  }

  private number(words: string, { x, y }: Point, colour: string): void {
    this.add(0.9, (pen, share) => {
      const at = pen.at({ x, y, z: 1 + Math.sqrt(share) * 1.4 });
      pen.faded(3 - share * 3, () => pen.text(words, at, colour, 11 + pen.camera.zoom * 3));
    });
  }
}

function copyOf({ x, y }: Target): Point {
  return { x, y };
}
