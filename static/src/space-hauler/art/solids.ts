// Convex shapes to build models from. In metres: x forward, y to port, z up from the deck.

import type { Paint } from "./palette";

export type Vector = readonly [number, number, number];
type Span = readonly [number, number];

/** The inside is where `normal · point ≤ reach`. */
export interface Face {
  normal: Vector;
  reach: number;
}

export interface Solid {
  faces: Face[];
  paint: Paint;
  /** A sphere that holds it. */
  centre: Vector;
  radius: number;
  /** Metres between grooves across it. */
  ribs?: number | undefined;
}

export type Model = readonly Solid[];

export function dot(one: Vector, other: Vector): number {
  return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
}

export function faceAt(point: Vector, towards: Vector): Face {
  const length = Math.hypot(...towards);
  const normal: Vector = [towards[0] / length, towards[1] / length, towards[2] / length];
  return { normal, reach: dot(normal, point) };
}

interface Shaping {
  /** The share of the width left at the front, at the back, and of the height at the front. */
  nose?: number;
  tail?: number;
  slope?: number;
  /** Metres cut off the edges that run lengthwise. */
  bevel?: number;
  ribs?: number;
}

export function block(paint: Paint, x: Span, y: Span, z: Span, shaping: Shaping = {}): Solid {
  const { nose = 1, tail = 1, slope = 1, bevel = 0, ribs } = shaping;
  const [length, half, height] = [x[1] - x[0], (y[1] - y[0]) / 2, z[1] - z[0]];
  const middle = y[0] + half;
  const faces = [
    faceAt([x[0], 0, 0], [-1, 0, 0]),
    faceAt([x[1], 0, 0], [1, 0, 0]),
    faceAt([0, 0, z[0]], [0, 0, -1]),
    faceAt([x[0], 0, z[1]], [(height * (1 - slope)) / length, 0, 1]),
  ];
  const narrowing = (half * (tail - nose)) / length;
  for (const side of [1, -1]) {
    const edge = middle + side * half * tail;
    faces.push(faceAt([x[0], edge, 0], [narrowing, side, 0]));
    if (bevel === 0) continue;
    faces.push(faceAt([x[0], edge, z[1] - bevel], [narrowing, side, 1]));
    faces.push(faceAt([x[0], edge, z[0] + bevel], [narrowing, side, -1]));
  }
  const centre: Vector = [x[0] + length / 2, middle, z[0] + height / 2];
  return { faces, paint, centre, radius: Math.hypot(length / 2, half, height / 2), ribs };
}

/** A block, and its twin on the other side. */
export function pair(paint: Paint, x: Span, y: Span, z: Span, shaping?: Shaping): Solid[] {
  return [block(paint, x, y, z, shaping), block(paint, x, [-y[1], -y[0]], z, shaping)];
}

/** An upright eight-sided prism. */
export function drum(paint: Paint, x: number, y: number, radius: number, z: Span): Solid {
  const faces = [faceAt([0, 0, z[0]], [0, 0, -1]), faceAt([0, 0, z[1]], [0, 0, 1])];
  for (let side = 0; side < 8; side++) {
    const [along, across] = [Math.cos((side * Math.PI) / 4), Math.sin((side * Math.PI) / 4)];
    faces.push(faceAt([x + along * radius, y + across * radius, 0], [along, across, 0]));
  }
  const half = (z[1] - z[0]) / 2;
  return { faces, paint, centre: [x, y, z[0] + half], radius: Math.hypot(radius * 1.1, half) };
}

/** A faceted ball. `dent` gives the share of the radius at which each facet lies. */
export function ball(paint: Paint, centre: Vector, radius: number, dent = () => 1): Solid {
  const count = 34;
  const faces = Array.from({ length: count }, (_, index): Face => {
    // A Fibonacci spiral spreads the facets evenly.
    const up = 1 - (2 * index + 1) / count;
    const ring = Math.sqrt(1 - up * up);
    const normal: Vector = [Math.cos(index * 2.4) * ring, Math.sin(index * 2.4) * ring, up];
    return { normal, reach: dot(normal, centre) + radius * dent() };
  });
  return { faces, paint, centre, radius: radius * 1.2 };
}
