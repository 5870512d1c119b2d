// Draws what lasts while it works: beams, jets, arcs, shells in flight and debris clouds.

import { Random } from "../../common/arcade/random";
import { css, DEFENCE_COLOURS, WHITE } from "../art/palette";
import { offset, radians } from "../flight/geometry";
import { SHELL_SECONDS } from "../flight/guns";
import { type Gun, type Point, STEP } from "../flight/state";
import { type Moment, placeOf } from "./bodies";
import type { Pen, Spot } from "./pen";

export const MUZZLE_HEIGHT = 0.45;

export function partWay(from: Spot, to: Spot, share: number): Required<Spot> {
  const [low, high] = [from.z ?? 0, to.z ?? 0];
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: low + (high - low) * share,
  };
}

export function drawBeams(pen: Pen, moment: Moment): void {
  const { flight, blend, clock } = moment;
  const flicker = new Random(Math.floor(clock * 24));
  for (const gun of flight.guns) {
    const victims = gun.victims.map((victim) => placeOf(moment, victim));
    if (victims.length === 0) continue;
    if (gun.mount.defence === "laser") drawLaser(pen, gun, victims, flicker);
    if (gun.mount.defence === "plasma") drawPlasma(pen, gun, clock);
    if (gun.mount.defence === "field") drawField(pen, gun, victims, flicker);
  }

  for (const { from, target, seconds } of flight.shells) {
    const share = 1 - (seconds - blend * STEP) / SHELL_SECONDS;
    for (const lag of [0.3, 0.2, 0.1, 0]) {
      const done = Math.max(0, Math.min(1, share - lag));
      const at = { ...partWay(from, target, done), z: 0.4 + Math.sin(done * Math.PI) * 1.3 };
      pen.disc(at, lag ? "#8b8298" : css(DEFENCE_COLOURS.flak), lag ? 2.2 - lag * 3 : 2.8);
    }
  }

  for (const cloud of flight.clouds) {
    const centre = { x: cloud.x + (1 - blend) * flight.speed * STEP, y: cloud.y };
    const junk = new Random(1);
    pen.faded(cloud.seconds, () => {
      pen.sector(centre, cloud.radius, { fill: "#aab4d42a", edge: "#aab4d477" });
      for (let piece = 0; piece < 70; piece++) {
        const angle = junk.between(0, 7) + clock * junk.between(-1, 1);
        const at = pen.at(offset(centre, angle, Math.sqrt(junk.next()) * cloud.radius));
        const colour = junk.pick(["#d3d9e6", "#76809f", "#f78f2e"]);
        pen.box(at, colour, junk.integer(1, 3), junk.integer(1, 2));
      }
    });
  }
}

function muzzleOf(gun: Gun): Spot {
  return { ...offset(gun, gun.aim, 1), z: MUZZLE_HEIGHT };
}

function drawLaser(pen: Pen, gun: Gun, victims: Point[], flicker: Random): void {
  const colour = css(DEFENCE_COLOURS.laser);
  for (const victim of victims) {
    pen.line(muzzleOf(gun), victim, colour, 2);
    pen.line(muzzleOf(gun), victim, "#e9fff0", 0.7);
    pen.disc(victim, colour, flicker.between(3, 4.5));
    pen.disc(victim, WHITE, 2);
  }
}

function drawPlasma(pen: Pen, gun: Gun, clock: number): void {
  const { range, cone } = gun.weapon;
  const half = radians(cone / 2);
  const colour = css(DEFENCE_COLOURS.plasma);
  const from = { x: gun.x, y: gun.y, z: 0.2 };
  pen.sector(from, range, { fill: `${colour}30` }, gun.aim - half, gun.aim + half);
  const jet = new Random(2);
  for (let blob = 0; blob < 46; blob++) {
    const out = (jet.next() + clock * 2.4) % 1;
    const at = offset(gun, gun.aim + jet.between(-half, half) * 0.85, 0.9 + out * (range - 0.9));
    const shade = out < 0.25 ? "#ffe6ff" : out < 0.7 ? colour : "#9a3fe0";
    pen.box(pen.at({ ...at, z: 0.3 }), shade, Math.round(2 + Math.sin(out * Math.PI) * 2.5));
  }
}

function drawField(pen: Pen, gun: Gun, victims: Point[], flicker: Random): void {
  const colour = css(DEFENCE_COLOURS.field);
  pen.sector(gun, gun.weapon.range, { fill: `${colour}14`, edge: `${colour}66` });
  const coil = { x: gun.x, y: gun.y, z: 1 };
  // More bolts than this would hide what they strike.
  for (const victim of victims.slice(0, 6)) {
    let from: Spot = coil;
    for (let kink = 1; kink <= 5; kink++) {
      const to = partWay(coil, victim, kink / 5);
      if (kink < 5) to.z += flicker.between(-0.5, 0.6);
      pen.line(from, to, colour, 1.7);
      pen.line(from, to, WHITE, 0.7);
      from = to;
    }
  }
}
