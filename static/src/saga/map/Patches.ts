// The painted patches of a map's ground. Only those near the camera are made, and kept.
import { type Grid, Ground, PATCH, REACH, type Tileset } from "../art/terrain/ground";
import { TILE } from "../catalogue";
import { toCanvas } from "./canvases";
import type { Box } from "./scene";

const SIDE = PATCH * TILE;
/** A whole 100 by 100 map fits, for the editor's widest zoom. */
const MOST_KEPT = 800;
/** How long a frame may spend on patches that it can do without. */
const SPARE_MS = 2;
/** Water under a brush holds still for so many frames, since the next stroke would undo it. */
const CALM_FRAMES = 20;

interface Patch {
  column: number;
  row: number;
  flows: boolean;
  frames: HTMLCanvasElement[];
  /** Its terrain changed, and its old picture stands in until there is time to paint it. */
  isStale: boolean;
}

export class Patches {
  ground = new Ground([]);
  private tileset: Tileset | undefined;
  private framesSinceRepaint = CALM_FRAMES;
  private readonly patches = new Map<number, Patch>();

  /** Repaints only around the tiles that differ. A row that changed must be a new array. */
  setGrid(grid: Grid, tileset?: Tileset): void {
    const before = this.ground.grid;
    const isSameSheet =
      tileset === this.tileset &&
      grid.length === before.length &&
      grid[0]?.length === before[0]?.length;
    this.ground = new Ground(grid, tileset);
    this.tileset = tileset;
    if (!isSameSheet) this.patches.clear();
    for (const patch of this.patches.values()) patch.isStale ||= differsNear(patch, before, grid);
  }

  clear(): void {
    this.patches.clear();
  }

  draw(context: CanvasRenderingContext2D, view: Box, frame: number): void {
    const deadline = performance.now() + SPARE_MS;
    const hasTime = () => performance.now() < deadline;
    let hasRepainted = false;
    this.framesSinceRepaint++;
    this.within(view, 0, (column, row) => {
      let patch = this.patchAt(column, row);
      if (patch.isStale && (!hasRepainted || hasTime())) {
        patch = this.paint(column, row);
        hasRepainted = true;
        this.framesSinceRepaint = 0;
      }
      if (
        patch.flows &&
        this.framesSinceRepaint > CALM_FRAMES &&
        !patch.frames[frame] &&
        hasTime()
      ) {
        patch.frames[frame] = toCanvas(this.ground.patch(column, row, frame));
      }
      const picture = patch.frames[frame] ?? patch.frames[0];
      if (picture) context.drawImage(picture, column * SIDE, row * SIDE);
    });
    this.within(view, 1, (column, row) => hasTime() && this.patchAt(column, row));
  }

  private within(view: Box, margin: number, visit: (column: number, row: number) => void): void {
    const span = (start: number, length: number) =>
      [Math.floor(start / SIDE) - margin, Math.ceil((start + length) / SIDE) + margin] as const;
    const [left, right] = span(view.x, view.width);
    const [top, bottom] = span(view.y, view.height);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) visit(column, row);
    }
  }

  private patchAt(column: number, row: number): Patch {
    return this.patches.get(keyOf(column, row)) ?? this.paint(column, row);
  }

  private paint(column: number, row: number): Patch {
    const frames = [toCanvas(this.ground.patch(column, row))];
    const patch = { column, row, frames, flows: this.ground.flows(column, row), isStale: false };
    this.patches.set(keyOf(column, row), patch);
    const [oldest] = this.patches.keys();
    if (this.patches.size > MOST_KEPT && oldest !== undefined) this.patches.delete(oldest);
    return patch;
  }
}

function keyOf(column: number, row: number): number {
  return row * 1024 + column;
}

function differsNear({ column, row }: Patch, before: Grid, after: Grid): boolean {
  for (let y = row * PATCH - REACH.y; y < (row + 1) * PATCH + REACH.y; y++) {
    if (before[y] === after[y]) continue;
    for (let x = column * PATCH - REACH.x; x < (column + 1) * PATCH + REACH.x; x++) {
      if (before[y]?.[x] !== after[y]?.[x]) return true;
    }
  }
  return false;
}
