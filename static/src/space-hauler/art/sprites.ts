// Every sprite, painted the first time that it is asked for.

import { contextOf } from "../../common/arcade/canvas";
import type { DefenceId } from "../rules/balance";
import type { Run } from "../rules/run";
import { haulerModel, turretModel } from "./hauler";
import { PIRATE_MODELS } from "./pirates";
import { rasterise, type Sprite } from "./raster";
import { BUOY, gateHalf, rockModel, STATION } from "./scenery";
import type { Model } from "./solids";

const HEADINGS = 24;
const ROCK_SHAPES = 5;
const painted = new Map<string, Sprite>();
const flashes = new WeakMap<Sprite, Sprite>();

export function spriteOf(name: string, model: () => Model, heading = 0, scale?: number): Sprite {
  const turns = heading / (2 * Math.PI);
  const notch = Math.round((turns - Math.floor(turns)) * HEADINGS) % HEADINGS;
  const key = `${name} ${notch}`;
  const sprite = painted.get(key) ?? rasterise(model(), (notch / HEADINGS) * 2 * Math.PI, scale);
  painted.set(key, sprite);
  return sprite;
}

export function haulerSprite(run: Run): Sprite {
  const looks = JSON.stringify([run.upgrades, run.balance.hardpoints]);
  return spriteOf(looks, () => haulerModel(run));
}

export function turretSprite(id: DefenceId, aim: number): Sprite {
  return spriteOf(id, () => turretModel(id), aim);
}

export function pirateSprite(kind: keyof typeof PIRATE_MODELS, heading: number): Sprite {
  return spriteOf(kind, () => PIRATE_MODELS[kind], heading);
}

export function rockSprite(id: number, radius: number): Sprite {
  const [shape, size] = [id % ROCK_SHAPES, Math.round(radius * 5) / 5];
  return spriteOf(`rock ${shape} ${size}`, () => rockModel(shape, size));
}

export const buoySprite = (): Sprite => spriteOf("buoy", () => BUOY);
export const stationSprite = (): Sprite => spriteOf("station", () => STATION);
export const gateSprite = (side: number): Sprite => spriteOf(`gate ${side}`, () => gateHalf(side));

/** The same sprite, washed with white: how a hit shows. */
export function flashOf(sprite: Sprite): Sprite {
  const known = flashes.get(sprite);
  if (known) return known;
  const { width, height } = sprite.canvas;
  const context = contextOf(Object.assign(document.createElement("canvas"), { width, height }));
  context.drawImage(sprite.canvas, 0, 0);
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = "#ffe9d888";
  context.fillRect(0, 0, width, height);
  const flash = { ...sprite, canvas: context.canvas };
  flashes.set(sprite, flash);
  return flash;
}
