// Turns pictures into what a canvas draws quickly, and loads those that come from the server.
import { Picture, remembering } from "../art/picture";
import type { Tileset } from "../art/terrain/ground";
import { TERRAINS, TILE } from "../catalogue";

export const TILESET_COLUMNS = 8;

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser has no 2D canvas");
  return context;
}

export function toCanvas(picture: Picture): HTMLCanvasElement {
  const context = blankCanvas(picture.fullWidth, picture.fullHeight);
  context.putImageData(new ImageData(picture.bytes, picture.fullWidth), 0, 0);
  return context.canvas;
}

const kept = new WeakMap<Picture, HTMLCanvasElement>();

/** `toCanvas`, once for each picture. */
export function canvasOf(picture: Picture): HTMLCanvasElement {
  const canvas = kept.get(picture) ?? toCanvas(picture);
  kept.set(picture, canvas);
  return canvas;
}

/** Its `naturalWidth` is 0 until it has loaded. */
export const imageAt = remembering((address: string) =>
  Object.assign(new Image(), { src: address }),
);

/** A sheet has 8 tiles a row, in the order of the catalogue's terrains. A blank tile keeps ours. */
export async function loadTileset(address: string): Promise<Tileset> {
  const image = imageAt(address);
  await image.decode();
  const sheet = blankCanvas(image.naturalWidth, image.naturalHeight);
  sheet.drawImage(image, 0, 0);
  const tiles = new Map<string, Picture>();
  TERRAINS.forEach(({ id }, index) => {
    const [column, row] = [index % TILESET_COLUMNS, Math.floor(index / TILESET_COLUMNS)];
    const tile = new Picture(TILE, TILE);
    tile.bytes.set(sheet.getImageData(column * TILE, row * TILE, TILE, TILE).data);
    if (tile.bytes.some(Boolean)) tiles.set(id, tile);
  });
  return tiles;
}
