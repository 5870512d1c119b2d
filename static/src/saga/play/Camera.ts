// Sizes the canvas to whole pixels, and glides after the hero.
import { type Cell, TILE } from "../catalogue";

/** About how many tiles fit across the shorter side of a screen. */
const TILES_ACROSS = 12.5;
const GLIDE_A_SECOND = 9;
/** How far past an edge it looks, so that the buttons never hide a corner of the map. */
const OVERSHOOT = 3 * TILE;

export class Camera {
  /** CSS pixels for each of the map's. */
  scale = 1;
  private centre: Cell | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly map: { width: number; height: number },
  ) {}

  /** The canvas holds one pixel for each of the map's, and CSS enlarges it by a whole number. */
  fit(width: number, height: number): void {
    const devicePixels = Math.round(
      (Math.min(width, height) * devicePixelRatio) / (TILES_ACROSS * TILE),
    );
    this.scale = Math.max(1, devicePixels) / devicePixelRatio;
    const { canvas, scale } = this;
    canvas.width = Math.max(1, Math.ceil(width / scale));
    canvas.height = Math.max(1, Math.ceil(height / scale));
    canvas.style.width = `${canvas.width * scale}px`;
    canvas.style.height = `${canvas.height * scale}px`;
  }

  /** `covered` is how many CSS pixels at the bottom are hidden. `Infinity` seconds jump. */
  follow(hero: Cell, seconds: number, covered = 0): void {
    const hidden = covered / this.scale;
    const wanted = {
      x: within((hero.x + 0.5) * TILE, this.canvas.width, this.map.width * TILE),
      y:
        within((hero.y + 0.5) * TILE, this.canvas.height - hidden, this.map.height * TILE) +
        hidden / 2,
    };
    const { x, y } = this.centre ?? wanted;
    const share = 1 - Math.exp(-GLIDE_A_SECOND * seconds);
    this.centre = { x: x + (wanted.x - x) * share, y: y + (wanted.y - y) * share };
  }

  get corner(): Cell {
    const { x, y } = this.centre ?? { x: 0, y: 0 };
    return { x: x - this.canvas.width / 2, y: y - this.canvas.height / 2 };
  }

  /** The cell under a point of the canvas, in CSS pixels. */
  cellAt(left: number, top: number): Cell {
    const { x, y } = this.corner;
    return {
      x: Math.floor((x + left / this.scale) / TILE),
      y: Math.floor((y + top / this.scale) / TILE),
    };
  }
}

function within(middle: number, seen: number, whole: number): number {
  const reach = seen / 2 - OVERSHOOT;
  return whole <= 2 * reach ? whole / 2 : Math.max(reach, Math.min(middle, whole - reach));
}
