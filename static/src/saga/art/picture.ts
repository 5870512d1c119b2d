// A grid of pixels to draw on with hard edges. It needs no browser, so Node draws the same art.
import { type Colour, INK, mix } from "./palette";

/** A colour for each point; null leaves the point as it is. */
export type Material = (x: number, y: number) => Colour | null;
export type Ink = Colour | Material;

export class Picture {
  /** RGBA, as `ImageData` takes it. */
  readonly bytes: Uint8ClampedArray<ArrayBuffer>;
  readonly fullWidth: number;
  readonly fullHeight: number;
  /** The same memory, a pixel at a time. */
  private readonly pixels: Uint32Array;

  /** The margin is room on every side for what overhangs, outside `width` and `height`. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly margin = 0,
  ) {
    this.fullWidth = width + 2 * margin;
    this.fullHeight = height + 2 * margin;
    this.bytes = new Uint8ClampedArray(this.fullWidth * this.fullHeight * 4);
    this.pixels = new Uint32Array(this.bytes.buffer);
  }

  /** Negative outside the picture. */
  private offset(x: number, y: number): number {
    const column = Math.floor(x) + this.margin;
    const row = Math.floor(y) + this.margin;
    if (column < 0 || row < 0 || column >= this.fullWidth || row >= this.fullHeight) return -1;
    return (row * this.fullWidth + column) * 4;
  }

  alphaAt(x: number, y: number): number {
    const at = this.offset(x, y);
    return at < 0 ? 0 : (this.bytes[at + 3] ?? 0) / 255;
  }

  colourAt(x: number, y: number): Colour {
    const at = this.offset(x, y);
    const { bytes } = this;
    return ((bytes[at] ?? 0) << 16) | ((bytes[at + 1] ?? 0) << 8) | (bytes[at + 2] ?? 0);
  }

  dot(x: number, y: number, ink: Ink, alpha = 1): void {
    const at = this.offset(x, y);
    if (at < 0) return;
    let colour = typeof ink === "number" ? ink : ink(Math.floor(x), Math.floor(y));
    if (colour === null) return;
    let cover = alpha;
    if (alpha < 1) {
      cover = alpha + this.alphaAt(x, y) * (1 - alpha);
      colour = mix(this.colourAt(x, y), colour, alpha / cover);
    }
    this.bytes[at] = colour >> 16;
    this.bytes[at + 1] = (colour >> 8) & 255;
    this.bytes[at + 2] = colour & 255;
    this.bytes[at + 3] = cover * 255;
  }

  rect(x: number, y: number, width: number, height: number, ink: Ink, alpha = 1): void {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) this.dot(x + column, y + row, ink, alpha);
    }
  }

  oval(cx: number, cy: number, rx: number, ry: number, ink: Ink, alpha = 1): void {
    for (let y = Math.floor(cy - ry); y < cy + ry; y++) {
      for (let x = Math.floor(cx - rx); x < cx + rx; x++) {
        if (((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1)
          this.dot(x, y, ink, alpha);
      }
    }
  }

  line(x0: number, y0: number, x1: number, y1: number, ink: Ink, thickness = 1): void {
    const steps = Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1));
    const back = thickness >> 1;
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(x0 + ((x1 - x0) * step) / steps);
      const y = Math.round(y0 + ((y1 - y0) * step) / steps);
      this.rect(x - back, y - back, thickness, thickness, ink);
    }
  }

  /** Corners as x, y, x, y and so on. */
  polygon(corners: readonly number[], ink: Ink, alpha = 1): void {
    const at = (index: number) => corners[index % corners.length] ?? 0;
    const heights = corners.filter((_, index) => index % 2);
    for (let y = Math.floor(Math.min(...heights)); y < Math.max(...heights); y++) {
      const crossings: number[] = [];
      for (let index = 0; index < corners.length; index += 2) {
        const [x0, y0, x1, y1] = [at(index), at(index + 1), at(index + 2), at(index + 3)];
        if (y0 <= y + 0.5 === y1 <= y + 0.5) continue;
        crossings.push(Math.round(x0 + ((y + 0.5 - y0) / (y1 - y0)) * (x1 - x0)));
      }
      crossings.sort((a, b) => a - b);
      for (let index = 0; index < crossings.length; index += 2) {
        const [from = 0, to = 0] = crossings.slice(index);
        this.rect(from, y, to - from, 1, ink, alpha);
      }
    }
  }

  each(visit: (x: number, y: number) => void): void {
    for (let y = -this.margin; y < this.height + this.margin; y++) {
      for (let x = -this.margin; x < this.width + this.margin; x++) visit(x, y);
    }
  }

  stamp(other: Picture, left: number, top: number): void {
    const firstX = Math.max(-other.margin, -this.margin - left);
    const lastX = Math.min(other.width + other.margin, this.width + this.margin - left);
    const firstY = Math.max(-other.margin, -this.margin - top);
    const lastY = Math.min(other.height + other.margin, this.height + this.margin - top);
    for (let y = firstY; y < lastY; y++) {
      let from = other.offset(firstX, y);
      let to = this.offset(left + firstX, top + y);
      for (let x = firstX; x < lastX; x++, from += 4, to += 4) {
        const alpha = other.bytes[from + 3];
        if (alpha === 255) this.pixels[to >> 2] = other.pixels[from >> 2] ?? 0;
        else if (alpha) this.dot(left + x, top + y, other.colourAt(x, y), alpha / 255);
      }
    }
  }

  /** Rims all that is opaque with a dark shade of its own colour. */
  outline(strength = 0.68): void {
    const rim: [number, number, Colour][] = [];
    this.each((x, y) => {
      if (this.alphaAt(x, y) === 1) return;
      for (const side of SIDES) {
        if (this.alphaAt(x + side.x, y + side.y) < 1) continue;
        rim.push([x, y, mix(this.colourAt(x + side.x, y + side.y), INK, strength)]);
        return;
      }
    });
    for (const [x, y, colour] of rim) this.dot(x, y, colour);
  }

  mirrored(): Picture {
    const copy = new Picture(this.width, this.height, this.margin);
    this.each((x, y) => {
      const alpha = this.alphaAt(x, y);
      if (alpha) copy.dot(this.width - 1 - x, y, this.colourAt(x, y), alpha);
    });
    return copy;
  }
}

const SIDES = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** Makes each value once, on first use. */
export function remembering<Keys extends (string | number)[], Value>(
  make: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  const made = new Map<string, Value>();
  return (...keys) => {
    const key = keys.join();
    const value = made.get(key) ?? make(...keys);
    made.set(key, value);
    return value;
  };
}
