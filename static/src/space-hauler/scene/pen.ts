// The isometric camera, and drawing through it. Positions are in metres, sizes in art pixels.

import type { Surface } from "../../common/arcade/canvas";
import { PIXELS_PER_METRE, RISE, type Sprite } from "../art/raster";
import type { Point } from "../flight/state";

/** Where the camera looks from, in CSS pixels. */
export interface Camera {
  /** The place on the screen of the route's centre, abreast of the ship. */
  x: number;
  y: number;
  /** CSS pixels in an art pixel. */
  zoom: number;
}

export type Spot = Point & { z?: number };

export function project(camera: Camera, { x, y, z = 0 }: Spot): Point {
  const scale = PIXELS_PER_METRE * camera.zoom;
  return { x: camera.x + (x - y) * scale, y: camera.y - ((x + y) / 2 + z * RISE) * scale };
}

export class Pen {
  readonly context: CanvasRenderingContext2D;

  constructor(
    readonly surface: Surface,
    readonly camera: Camera,
  ) {
    this.context = surface.context;
    this.context.imageSmoothingEnabled = false;
  }

  at(spot: Spot): Point {
    return project(this.camera, spot);
  }

  /** To a whole pixel of the screen, which keeps edges hard. */
  snap(value: number): number {
    return Math.round(value * this.surface.density) / this.surface.density;
  }

  faded(alpha: number, draw: () => void): void {
    this.context.globalAlpha = Math.max(0, Math.min(1, alpha));
    draw();
    this.context.globalAlpha = 1;
  }

  sprite({ canvas, originX, originY }: Sprite, spot: Spot): void {
    const { x, y } = this.at(spot);
    const { zoom } = this.camera;
    this.picture(canvas, x - originX * zoom, y - originY * zoom, zoom);
  }

  picture(canvas: HTMLCanvasElement, left: number, top: number, zoom: number): void {
    const { surface } = this;
    const [width, height] = [canvas.width * zoom, canvas.height * zoom];
    if (left > surface.width || top > surface.height || left < -width || top < -height) return;
    this.context.drawImage(canvas, this.snap(left), this.snap(top), width, height);
  }

  /** A box centred on a point of the screen. */
  box({ x, y }: Point, colour: string, width: number, height = width): void {
    this.context.fillStyle = colour;
    this.fill(x, y, width, height);
  }

  /** In the colour already set: setting one costs more than filling a small box. */
  private fill(x: number, y: number, width: number, height: number): void {
    const { zoom } = this.camera;
    const [left, top] = [x - (width * zoom) / 2, y - (height * zoom) / 2];
    this.context.fillRect(
      this.snap(left),
      this.snap(top),
      this.snap(width * zoom),
      this.snap(height * zoom),
    );
  }

  /** A stepped line, as a pixel artist would draw it. */
  line(from: Spot, to: Spot, colour: string, size = 1, spacing = 1): void {
    const [start, end] = [this.at(from), this.at(to)];
    const { zoom } = this.camera;
    const [across, down] = [(end.x - start.x) / zoom, (end.y - start.y) / zoom];
    const steps = Math.max(Math.abs(across), Math.abs(down), 1);
    this.context.fillStyle = colour;
    for (let done = 0; done <= steps; done += spacing) {
      const x = start.x + Math.round((across * done) / steps) * zoom;
      this.fill(x, start.y + Math.round((down * done) / steps) * zoom, size, size);
    }
  }

  /** A stepped disc that faces the eye. */
  disc(spot: Spot, colour: string, radius: number): void {
    const { x, y } = this.at(spot);
    this.context.fillStyle = colour;
    for (let row = -Math.floor(radius); row <= radius; row++) {
      const half = Math.round(Math.sqrt(radius * radius - row * row));
      this.fill(x, y + row * this.camera.zoom, half * 2, 1);
    }
  }

  /** A slice of a circle on the route's plane, in radians: all of it by default. */
  sector(centre: Spot, metres: number, style: Ink, from = 0, to = 2 * Math.PI, hole = 0): void {
    const { context } = this;
    const { x, y } = this.at(centre);
    const wide = PIXELS_PER_METRE * this.camera.zoom * Math.SQRT2;
    // On the screen, straight ahead is an eighth of a turn up from the right.
    const [start, end] = [-from - Math.PI / 4, -to - Math.PI / 4];
    context.beginPath();
    context.ellipse(x, y, metres * wide, (metres * wide) / 2, 0, start, end, true);
    const isWhole = to - from >= 2 * Math.PI - 1e-6;
    if (hole > 0 || !isWhole) {
      if (isWhole)
        context.moveTo(x + Math.cos(end) * hole * wide, y + (Math.sin(end) * hole * wide) / 2);
      context.ellipse(x, y, hole * wide, (hole * wide) / 2, 0, end, start);
      context.closePath();
    }
    if (style.fill) {
      context.fillStyle = style.fill;
      context.fill();
    }
    if (style.edge) {
      context.strokeStyle = style.edge;
      context.lineWidth = Math.max(1.5, this.camera.zoom * 0.7);
      context.stroke();
    }
  }

  /** Centred on a point of the screen, with a size in CSS pixels. */
  text(words: string, { x, y }: Point, colour: string, size: number): void {
    const { context } = this;
    context.font = `600 ${size}px Fredoka, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = "#080a1a";
    context.fillText(words, x + 1, y + 2);
    context.fillStyle = colour;
    context.fillText(words, x, y);
  }
}

interface Ink {
  fill?: string;
  edge?: string;
}
