// Paints a map's terrain a patch at a time. Borders, banks and wall faces follow from neighbours.
import { TILE } from "../../catalogue";
import { ease, hash, noise, PERIOD } from "../materials";
import { type Colour, EARTH, FIRE, INK, mix } from "../palette";
import { type Material, Picture, remembering } from "../picture";
import { FRAMES } from "../shapes";
import { COVERED, STYLES, type Style } from "./styles";

/** A patch's side, in tiles. */
export const PATCH = 4;
/** How many tiles away a change of terrain can show. A wall's face reaches furthest. */
export const REACH = { x: 2, y: 4 };

/** Terrain ids by row. */
export type Grid = readonly (readonly string[])[];
/** Tiles that replace our own, by terrain id. */
export type Tileset = ReadonlyMap<string, Picture>;

const SIDE = PATCH * TILE;
/** Tiles around a patch whose pixels decide its own. */
const [BESIDE, ABOVE] = [1, 2];
const STRIDE = SIDE + 2 * BESIDE * TILE;
const TALLEST_FACE = 46;
const VARIANTS = 6;
const IDS = Object.keys(STYLES);
const BY_NUMBER = Object.values(STYLES);

/** A material's colours, each worked out when it is first seen. */
function baked(material: Material): (x: number, y: number) => Colour {
  let colours: Int32Array | undefined;
  return (x, y) => {
    colours ??= new Int32Array(PERIOD * PERIOD);
    const at = (y & (PERIOD - 1)) * PERIOD + (x & (PERIOD - 1));
    colours[at] ||= material(x & (PERIOD - 1), y & (PERIOD - 1)) ?? INK;
    return colours[at];
  };
}

const SURFACES = BY_NUMBER.map((style) =>
  Array.from({ length: style.liquid ? FRAMES : 1 }, (_, frame) =>
    baked(style.surface(frame / FRAMES)),
  ),
);
const FACES = BY_NUMBER.map((style) => style.face && baked(style.face));
const wander = baked((x, y) => 1 + Math.floor(noise(x, y, 16) * 150 + noise(x, y, 4) * 100));
/** How much of a pixel belongs to the next tile, from one tile's centre to the next. */
const BLEND = Array.from({ length: TILE }, (_, step) => ease((step + 0.5) / TILE));

const coverPicture = remembering((id: string, sides: number, variant: number) => {
  const picture = new Picture(TILE, TILE, TILE / 2);
  const joins = {
    up: !!(sides & 1),
    down: !!(sides & 2),
    left: !!(sides & 4),
    right: !!(sides & 8),
  };
  COVERED[id]?.cover(picture, joins, variant);
  return picture;
});

export class Ground {
  constructor(
    readonly grid: Grid,
    private readonly tileset: Tileset = new Map(),
  ) {}

  /** Beyond its edges, a map goes on as it ends. */
  terrainAt(x: number, y: number): string {
    const row = this.grid[Math.max(0, Math.min(y, this.grid.length - 1))] ?? [];
    return row[Math.max(0, Math.min(x, row.length - 1))] ?? "void";
  }

  coverAt(x: number, y: number): Picture | undefined {
    const id = this.terrainAt(x, y);
    const covered = COVERED[id];
    if (!covered || this.tileset.has(id)) return undefined;
    const sides = AROUND.slice(0, 4).reduce((bits, [dx, dy], index) => {
      const other = this.terrainAt(x + dx, y + dy);
      const decks = covered.adapts === "liquid" && COVERED[other]?.adapts === "liquid";
      return other === id || decks ? bits | (1 << index) : bits;
    }, 0);
    return coverPicture(id, sides, Math.floor(hash(x, y) * VARIANTS));
  }

  /** Whether a patch differs from frame to frame. */
  flows(column: number, row: number): boolean {
    for (let y = -1; y <= PATCH; y++) {
      for (let x = -1; x <= PATCH; x++) {
        if (styleOf(this.surfaceAt(column * PATCH + x, row * PATCH + y)).liquid) return true;
      }
    }
    return false;
  }

  patch(column: number, row: number, frame = 0): Picture {
    const picture = new Picture(SIDE, SIDE);
    const [left, top] = [column * PATCH, row * PATCH];
    const owners = this.owners(left, top);
    for (let y = 0; y < SIDE; y++) {
      for (let x = 0; x < SIDE; x++) {
        const at = (y + ABOVE * TILE) * STRIDE + x + BESIDE * TILE;
        picture.dot(x, y, colourAt(owners, at, left * TILE + x, top * TILE + y, frame));
      }
    }
    for (let y = -1; y <= PATCH; y++) {
      for (let x = -1; x <= PATCH; x++) {
        const drawn =
          this.tileset.get(this.terrainAt(left + x, top + y)) ?? this.coverAt(left + x, top + y);
        if (drawn) picture.stamp(drawn, x * TILE, y * TILE);
      }
    }
    return picture;
  }

  /** The number of the style that lies in a tile, under any cover. */
  private surfaceAt(x: number, y: number): number {
    const id = this.terrainAt(x, y);
    const covered = COVERED[id];
    if (!covered) return IDS.indexOf(id in STYLES ? id : "void");
    const fitting = AROUND.map(([dx, dy]) => this.terrainAt(x + dx, y + dy)).filter((other) => {
      const style = STYLES[other];
      if (!style || style.face || !covered.adapts) return false;
      return covered.adapts === "liquid" ? style.level === 0 : style.level > 0;
    });
    const highest = fitting.sort((a, b) => (STYLES[b]?.level ?? 0) - (STYLES[a]?.level ?? 0))[0];
    return IDS.indexOf(highest ?? covered.on);
  }

  /** Which style each pixel in and around a patch belongs to. */
  private owners(left: number, top: number): Uint8Array {
    const owners = new Uint8Array(STRIDE * (SIDE + 2 * ABOVE * TILE));
    const surfaces = Array.from({ length: PATCH + 2 * ABOVE + 2 }, (_, y) =>
      Array.from({ length: PATCH + 2 * BESIDE + 2 }, (_, x) =>
        this.surfaceAt(left - BESIDE - 1 + x, top - ABOVE - 1 + y),
      ),
    );
    const surfaceAt = (x: number, y: number) =>
      surfaces[y - top + ABOVE + 1]?.[x - left + BESIDE + 1] ?? 0;
    const half = TILE / 2;
    for (let row = 0; row < (PATCH + 2 * ABOVE) * 2; row++) {
      for (let column = 0; column < (PATCH + 2 * BESIDE) * 2; column++) {
        // A quarter of a tile is shared among that tile and the three that touch its corner.
        const [x, y] = [left - BESIDE + (column >> 1), top - ABOVE + (row >> 1)];
        const own = surfaceAt(x, y);
        const rivals = [0, 1, 2, 3].map((corner) => {
          const other = surfaceAt(
            x + (column & 1) - 1 + (corner & 1),
            y + (row & 1) - 1 + (corner >> 1),
          );
          return styleOf(own).square || styleOf(other).square ? own : other;
        });
        // Far from the patch, only walls matter, and a plain fill will do for the rest.
        const isFar =
          column < 1 || column > PATCH * 2 + 2 || row < ABOVE * 2 - 1 || row > (PATCH + ABOVE) * 2;
        const alone = rivals.every(
          (rival) => rival === own || (isFar && !styleOf(rival).face && !styleOf(own).face),
        );
        for (let v = 0; v < half; v++) {
          const start = (row * half + v) * STRIDE + column * half;
          if (alone) owners.fill(own, start, start + half);
          for (let u = 0; u < half && !alone; u++) {
            const px = left * TILE + (column - BESIDE * 2) * half + u;
            owners[start + u] = strongest(rivals, px, y * TILE + (row & 1) * half + v);
          }
        }
      }
    }
    return owners;
  }
}

const AROUND = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

function styleOf(number: number | undefined): Style {
  return BY_NUMBER[number ?? 0] as Style;
}

/** Of the four tiles around a pixel, the terrain that pulls on it most. */
function strongest(rivals: number[], x: number, y: number): number {
  const across = BLEND[(x + TILE / 2) & (TILE - 1)] ?? 0;
  const down = BLEND[(y + TILE / 2) & (TILE - 1)] ?? 0;
  let winner = 0;
  let most = -1;
  for (const rival of rivals) {
    if (most >= 0 && rival === winner) continue;
    let pull = wander(x + rival * 37, y + rival * 59) / 400;
    for (let corner = 0; corner < 4; corner++) {
      if (rivals[corner] === rival)
        pull += (corner & 1 ? across : 1 - across) * (corner & 2 ? down : 1 - down);
    }
    if (pull <= most) continue;
    winner = rival;
    most = pull;
  }
  return winner;
}

/** How many pixels away the first style that passes `test` is, or `limit`. */
function distance(
  owners: Uint8Array,
  at: number,
  step: number,
  limit: number,
  test: (style: Style) => boolean,
): number {
  for (let count = 1; count < limit; count++) {
    if (test(styleOf(owners[at + step * count]))) return count;
  }
  return limit;
}

function nearest(
  owners: Uint8Array,
  at: number,
  limit: number,
  test: (style: Style) => boolean,
): number {
  let found = limit;
  for (const step of STEPS) found = distance(owners, at, step, found, test);
  return found;
}

const STEPS = [-1, 1, -STRIDE, STRIDE];
const isOpen = (style: Style) => !style.face;
const isWall = (style: Style) => !!style.face;
const isLand = (style: Style) => !style.liquid;

function colourAt(owners: Uint8Array, at: number, x: number, y: number, frame: number): Colour {
  const own = owners[at] ?? 0;
  const style = styleOf(own);
  const colour = SURFACES[own]?.[style.liquid ? frame : 0]?.(x, y) ?? INK;
  if (style.face) return wallColour(owners, at, colour, FACES[own]?.(x, y) ?? INK);
  const inland =
    owners[at - 7 * STRIDE] === own &&
    owners[at + 5 * STRIDE] === own &&
    owners[at - 5] === own &&
    owners[at + 5] === own;
  if (inland) return colour;
  if (style.liquid) return shoreColour(owners, at, colour, frame);
  if (distance(owners, at, -STRIDE, 7, isWall) < 7 || distance(owners, at, -1, 4, isWall) < 4)
    return mix(colour, INK, 0.3);
  const edge = nearest(owners, at, 3, (other) => other.level < style.level);
  if (edge < 3) return edge === 1 ? style.ramp[1] : mix(colour, style.ramp[4], 0.5);
  const overhung = distance(owners, at, -STRIDE, 3, (other) => other.level > style.level) < 3;
  return overhung ? mix(colour, INK, 0.18) : colour;
}

function wallColour(owners: Uint8Array, at: number, top: Colour, face: Colour): Colour {
  const { ramp } = styleOf(owners[at]);
  const edge = nearest(owners, at, 4, isOpen);
  if (edge === 1) return mix(ramp[0], INK, 0.4);
  const up = distance(owners, at, STRIDE, TALLEST_FACE + 4, isOpen);
  const thickness =
    up > TALLEST_FACE + 3 ? 2 * TILE : up + distance(owners, at, -STRIDE, 2 * TILE, isOpen);
  const height = Math.min(TALLEST_FACE, Math.floor(thickness * 0.72));
  if (up > height + 2) return edge < 4 ? ramp[edge === 2 ? 3 : 2] : top;
  if (up > height) return ramp[up === height + 1 ? 4 : 3];
  if (up > height - 3 || up < 5) return mix(face, INK, 0.35);
  return mix(face, INK, up < height / 2.5 ? 0.16 : 0.05);
}

function shoreColour(owners: Uint8Array, at: number, colour: Colour, frame: number): Colour {
  const { ramp, square } = styleOf(owners[at]);
  if (square) return colour;
  if (
    distance(owners, at, -STRIDE, 7, (other) => !!other.liquid && !!other.square) <
    5 + (frame % 2) * 2
  )
    return ramp[4];
  const bank = distance(owners, at, -STRIDE, 7, isLand);
  if (bank < 5) {
    const land = styleOf(owners[at - bank * STRIDE]).ramp;
    return mix(land[bank < 3 ? 1 : 0], EARTH[0], ramp === FIRE ? 0 : 0.45);
  }
  const shore = Math.min(bank < 7 ? bank - 4 : 5, nearest(owners, at, 5, isLand));
  if (shore <= (frame === 1 || frame === 2 ? 2 : 1)) return ramp[4];
  return shore < 5 ? ramp[3] : colour;
}
