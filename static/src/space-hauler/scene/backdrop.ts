// What gives depth and motion: a nebula, a planet, three layers of stars, buoys and gates.

import { Random } from "../../common/arcade/random";
import { SHIELD } from "../art/palette";
import { GATE_RADIUS } from "../art/scenery";
import { NEBULA_SIZE, type Planet, paintNebula, paintPlanet } from "../art/sky";
import { buoySprite, gateSprite } from "../art/sprites";
import { isBlockaded, metresLeft } from "../flight/flight";
import type { Flight } from "../flight/state";
import type { StretchId } from "../rules/balance";
import { TEXTS } from "../texts";
import type { Pen } from "./pen";

const BUOY_SPACING = 100;
const BUOY_OFFSET = 9.5;
/** The first gate is just ahead of the waiting ship. */
const FIRST_GATE = 9;

export const SKIES: Record<StretchId, Planet & { nebula: number }> = {
  open: { nebula: 0x27479c, radius: 44, low: 0x4f7fd6, high: 0xbfe3ff, isGiant: true, haze: 0.4 },
  belt: { nebula: 0x1f6470, radius: 50, low: 0xa8703c, high: 0xf0cf94, isGiant: true, haze: 0.55 },
  pirate: {
    nebula: 0x64246e,
    radius: 56,
    low: 0x6a4a9c,
    high: 0xd88bb0,
    isGiant: false,
    haze: 0.5,
  },
  destination: {
    ...{ nebula: 0x35358f, radius: 92, low: 0x2a7fe0, high: 0x66d68c },
    ...{ isGiant: false, haze: 0.3 },
  },
};

const dice = new Random(3);
/** Far to near. `pace` is in art pixels for each metre flown. */
const STAR_LAYERS = [
  { count: 130, pace: 0.35, size: 0.5, colours: ["#4d5a94", "#6875b0"] },
  { count: 55, pace: 1.1, size: 0.75, colours: ["#98a8e0", "#c9b8e8"] },
  { count: 18, pace: 3.2, size: 1, colours: ["#ffffff", "#cfe8ff", "#ffe9c4"] },
].map(({ count, colours, ...layer }) => ({
  ...layer,
  stars: Array.from({ length: count }, () => ({
    x: dice.next(),
    y: dice.next(),
    colour: dice.pick(colours),
  })),
}));

const painted = new Map<StretchId, Record<"nebula" | "planet", HTMLCanvasElement>>();

function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** `drift` is metres of scenery gone by, and `progress` the share of the stretch. */
export function drawSky(pen: Pen, flight: Flight, drift: number, progress: number): void {
  const { kind } = flight;
  const sky = painted.get(kind) ?? {
    nebula: paintNebula(SKIES[kind].nebula),
    planet: paintPlanet(SKIES[kind]),
  };
  painted.set(kind, sky);
  const { width, height } = pen.surface;
  const { zoom } = pen.camera;

  const tile = NEBULA_SIZE * zoom;
  const slid = drift * zoom * 0.12;
  for (let left = pen.snap(wrap(-slid, tile)) - tile; left < width; left += tile) {
    for (let top = pen.snap(wrap(slid / 2, tile)) - tile; top < height; top += tile) {
      pen.picture(sky.nebula, left, top, zoom);
    }
  }

  const streak = flight.burning > 0 ? 4 : 1;
  for (const [depth, { stars, pace, size }] of STAR_LAYERS.entries()) {
    const gone = drift * pace * zoom;
    for (const star of stars) {
      const [x, y] = [wrap(star.x * width - gone, width), wrap(star.y * height + gone / 2, height)];
      for (let tail = 0; tail <= (streak - 1) * depth; tail++) {
        pen.box({ x: x + tail * 2 * zoom, y: y - tail * zoom }, star.colour, size);
      }
    }
    if (depth > 0) continue;
    // The destination rises ahead, and any other planet slips by.
    const [across, down] =
      kind === "destination"
        ? [1.05 - progress * 0.25, 0.1 + progress * 0.14]
        : [0.3 - progress * 0.2, 0.22 + progress * 0.08];
    const half = (sky.planet.width * zoom) / 2;
    pen.picture(sky.planet, across * width - half, down * height - half, zoom);
  }
}

export function drawBuoys(pen: Pen, flight: Flight, flown: number): void {
  const { length } = flight.run.balance.voyage.standard;
  const nearest = Math.round(flown / BUOY_SPACING) * BUOY_SPACING;
  if (nearest <= 0 || nearest >= length) return;
  for (const y of [BUOY_OFFSET, -BUOY_OFFSET]) {
    const at = { x: nearest - flown, y };
    pen.sprite(buoySprite(), at);
    pen.text(TEXTS.metres(length - nearest), pen.at({ ...at, z: 2.1 }), SHIELD, 14);
  }
}

/** The port halves go behind the ship, with the glow, and the starboard halves in front. */
export function drawGates(pen: Pen, flight: Flight, flown: number, side: 1 | -1): void {
  const { length } = flight.run.balance.voyage.standard;
  const isShut = isBlockaded(flight) || (flight.kind === "destination" && metresLeft(flight) === 0);
  for (const x of isShut ? [FIRST_GATE - flown] : [FIRST_GATE - flown, length - flown]) {
    if (Math.abs(x) > 60) continue;
    if (side === 1) glow(pen, x);
    pen.sprite(gateSprite(side), { x, y: 0 });
  }
}

function glow(pen: Pen, x: number): void {
  const { context } = pen;
  context.fillStyle = "#58c8ff16";
  for (const radius of [1, 0.85, 0.6].map((share) => share * GATE_RADIUS)) {
    context.beginPath();
    for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 10) {
      const point = pen.at({ x, y: Math.sin(angle) * radius, z: Math.cos(angle) * radius });
      context.lineTo(point.x, point.y);
    }
    context.fill();
  }
}
