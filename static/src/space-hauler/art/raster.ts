// Turns a model into a pixel-art sprite: 2:1 isometric, lit from the top left, with a dark outline.

import { contextOf } from "../../common/arcade/canvas";
import { channels, OUTLINE } from "./palette";
import { dot, type Face, type Model, type Solid, type Vector } from "./solids";

/** Art pixels that a metre forward goes to the right. It also goes half as many up. */
export const PIXELS_PER_METRE = 8;
/** How much longer a metre of height looks. */
export const RISE = 1.15;
const LIGHT: Vector = [-0.48, 0.3, 0.82];

export interface Sprite {
  canvas: HTMLCanvasElement;
  /** The pixel at the model's origin. */
  originX: number;
  originY: number;
}

interface Hit {
  solid: Solid;
  face: Face;
  /** Higher is nearer to the eye. */
  height: number;
  along: number;
}

/** A canvas whose pixels `colourAt` gives: undefined is clear. */
export function paintPixels(
  width: number,
  height: number,
  colourAt: (column: number, row: number) => number | undefined,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const image = new ImageData(width, height);
  for (let index = 0; index < width * height; index++) {
    const colour = colourAt(index % width, Math.floor(index / width));
    if (colour !== undefined) image.data.set([...channels(colour), 255], index * 4);
  }
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

export function rasterise(model: Model, heading = 0, scale = PIXELS_PER_METRE): Sprite {
  const [cosine, sine] = [Math.cos(heading), Math.sin(heading)];
  const toModel = ([x, y, z]: Vector): Vector => [x * cosine + y * sine, y * cosine - x * sine, z];
  const [gaze, light] = [toModel([-RISE, -RISE, 1]), toModel(LIGHT)];

  const boxes = model.map((solid) => {
    const [along, across, z] = solid.centre;
    const [x, y] = [along * cosine - across * sine, along * sine + across * cosine];
    const [column, row] = [(x - y) * scale, (-(x + y) / 2 - z * RISE) * scale];
    const reach = solid.radius * scale * Math.SQRT2 + 2;
    const [left, top] = [Math.floor(column - reach), Math.floor(row - reach)];
    return { solid, left, top, right: Math.ceil(column + reach), bottom: Math.ceil(row + reach) };
  });
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const width = Math.max(...boxes.map((box) => box.right)) - left;
  const height = Math.max(...boxes.map((box) => box.bottom)) - top;

  const hits = new Array<Hit | undefined>(width * height);
  const extent = { left: width, top: height, right: 0, bottom: 0 };
  for (const box of boxes) {
    for (let row = box.top - top; row < box.bottom - top; row++) {
      for (let column = box.left - left; column < box.right - left; column++) {
        const [across, down] = [(column + left + 0.5) / scale, (row + top + 0.5) / scale];
        const hit = cast(box.solid, toModel([across / 2 - down, -across / 2 - down, 0]), gaze);
        const nearest = hits[row * width + column];
        if (!hit || (nearest && nearest.height > hit.height)) continue;
        hits[row * width + column] = hit;
        extent.left = Math.min(extent.left, column - 1);
        extent.top = Math.min(extent.top, row - 1);
        extent.right = Math.max(extent.right, column + 2);
        extent.bottom = Math.max(extent.bottom, row + 2);
      }
    }
  }

  const canvas = paintPixels(extent.right - extent.left, extent.bottom - extent.top, (x, y) => {
    const index = (y + extent.top) * width + x + extent.left;
    const around = [hits[index + width], hits[index - 1], hits[index + 1], hits[index - width]];
    const hit = hits[index];
    if (hit) return shade(hit, around, light, scale);
    return around.some(Boolean) ? OUTLINE : undefined;
  });
  return { canvas, originX: -left - extent.left, originY: -top - extent.top };
}

/** Where a line through a point on the deck, towards the eye, leaves a solid. */
function cast(solid: Solid, from: Vector, gaze: Vector): Hit | undefined {
  let [enters, leaves] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  let seen: Face | undefined;
  for (const face of solid.faces) {
    const slant = dot(face.normal, gaze);
    const at = (face.reach - dot(face.normal, from)) / slant;
    if (slant < 0) {
      enters = Math.max(enters, at);
    } else if (at < leaves) {
      leaves = at;
      seen = face;
    }
    if (enters > leaves) return undefined;
  }
  return seen && { solid, face: seen, height: leaves, along: from[0] + gaze[0] * leaves };
}

function shade(hit: Hit, around: (Hit | undefined)[], light: Vector, scale: number): number {
  const { paint, ribs } = hit.solid;
  let tone = Math.round(1.45 + dot(hit.face.normal, light) * 1.9);
  const [below] = around;
  if (
    around.some((other) => other && other.solid !== hit.solid && other.height > hit.height + 0.1)
  ) {
    tone -= 2;
  } else if (below?.solid === hit.solid && below.face !== hit.face && tone >= 3) {
    tone += 1;
  } else if (ribs && (hit.along + 100) % ribs < 1 / scale) {
    tone -= 1;
  }
  return paint[Math.max(0, Math.min(paint.length - 1, tone))] ?? OUTLINE;
}
