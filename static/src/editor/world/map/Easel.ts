// Draws a map under the editor's tools. It rests while nothing changes.
import type { Tileset } from "../../../saga/art/terrain/ground";
import { type Cell, TERRAINS, TILE, terrainGrid } from "../../../saga/catalogue";
import { imageAt } from "../../../saga/map/canvases";
import type { Actor, Placed } from "../../../saga/map/scene";
import { WorldRenderer } from "../../../saga/map/WorldRenderer";
import type { MapSheet } from "../story/sheets";
import { boundsOf, partsOf, sizeOf } from "./painting";

export interface Outline {
  cells: readonly Cell[];
  colour: string;
  label?: string;
  isBold?: boolean;
}

export interface Drawing {
  map: MapSheet;
  actors: Actor[];
  /** Those of the objects. */
  props: Placed[];
  outlines: Outline[];
  layers: { grid: boolean; blocked: boolean; mood: boolean };
  tileset?: Tileset;
}

const ZOOMS = [0.125, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3];
/** The renderer repaints a changed ground over a few frames. */
const FRAMES_AWAKE = 24;
/** Past so many changed cells, it is quicker to paint all that is in sight anew. */
const FLOOD = 60;
/** A camera on a multiple of this leaves no seam between patches at any zoom. */
const SNAP = 8;
const WALLS = new Set(TERRAINS.filter(({ walkable }) => !walkable).map(({ char }) => char));

export class Easel {
  /** The map's pixel at the middle of the canvas. */
  centre = { x: 0, y: 0 };
  zoom = 1;
  cursor: Outline | null = null;
  private readonly renderer: WorldRenderer;
  private drawing: Drawing | undefined;
  private grid: string[][] = [];
  private props: Placed[] = [];
  private density = 1;
  private framesLeft = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WorldRenderer(canvas);
  }

  resize(width: number, height: number): void {
    this.density = devicePixelRatio >= 2 ? 2 : 1;
    Object.assign(this.canvas, { width: width * this.density, height: height * this.density });
    this.wake();
  }

  show(drawing: Drawing): void {
    const { map, props, layers, tileset } = drawing;
    const before = this.drawing;
    let changed = 0;
    this.grid = map.rows.map((row, y) => {
      const old = before?.map.rows[y];
      if (row !== old) changed += [...row].filter((char, x) => char !== old?.[x]).length;
      return (row === old ? this.grid[y] : terrainGrid([row])[0]) ?? [];
    });
    if (map.props !== before?.map.props || props !== before.props) {
      this.props = [...map.props.map(({ id, x, y }) => ({ prop: id, x, y })), ...props];
    }
    const mood = (layers.mood && map.mood) || "day";
    this.renderer[changed > FLOOD ? "open" : "update"]({
      grid: this.grid,
      props: this.props,
      mood,
      tileset,
    });
    for (const { sprite } of drawing.actors) if (sprite) imageAt(sprite).onload = () => this.wake();
    this.drawing = drawing;
    this.wake();
  }

  fit(map: MapSheet): void {
    const { width, height } = sizeOf(map);
    const room = Math.min(this.canvas.width / width, this.canvas.height / height) / this.density;
    this.zoom = ZOOMS.findLast((zoom) => zoom * TILE <= room && zoom <= 2) ?? 0.125;
    this.centre = { x: (width * TILE) / 2, y: (height * TILE) / 2 };
    this.wake();
  }

  /** In CSS pixels. */
  pan(x: number, y: number): void {
    const { width = 0, height = 0 } = this.drawing ? sizeOf(this.drawing.map) : {};
    const within = (at: number, cells: number) => Math.max(0, Math.min(at, cells * TILE));
    const { centre, zoom } = this;
    this.centre = { x: within(centre.x - x / zoom, width), y: within(centre.y - y / zoom, height) };
    this.wake();
  }

  /** What is under `about` stays there. */
  zoomBy(steps: number, about?: Cell): void {
    const held = about ? this.pixelAt(about) : this.centre;
    const zoom = ZOOMS[ZOOMS.indexOf(this.zoom) + steps] ?? this.zoom;
    const near = (axis: "x" | "y") =>
      held[axis] + ((this.centre[axis] - held[axis]) * this.zoom) / zoom;
    [this.centre, this.zoom] = [{ x: near("x"), y: near("y") }, zoom];
    this.wake();
  }

  reveal({ x, y }: Cell): void {
    const [corner, at] = [this.corner, { x: x * TILE, y: y * TILE }];
    const isSeen = (axis: "x" | "y") =>
      at[axis] >= corner[axis] && at[axis] + TILE <= 2 * this.centre[axis] - corner[axis] + SNAP;
    if (!isSeen("x") || !isSeen("y")) this.centre = at;
    this.wake();
  }

  cellAt(point: Cell): Cell {
    const { x, y } = this.pixelAt(point);
    return { x: Math.floor(x / TILE), y: Math.floor(y / TILE) };
  }

  wake(frames = FRAMES_AWAKE): void {
    const next = () => {
      this.draw();
      if (--this.framesLeft > 0) requestAnimationFrame(next);
    };
    if (this.framesLeft <= 0) requestAnimationFrame(next);
    this.framesLeft = Math.max(this.framesLeft, frames);
  }

  private get corner(): Cell {
    const edge = (middle: number, pixels: number) =>
      Math.round((middle - pixels / this.density / this.zoom / 2) / SNAP) * SNAP;
    return {
      x: edge(this.centre.x, this.canvas.width),
      y: edge(this.centre.y, this.canvas.height),
    };
  }

  private pixelAt({ x, y }: Cell): Cell {
    return { x: this.corner.x + x / this.zoom, y: this.corner.y + y / this.zoom };
  }

  private draw(): void {
    const { drawing, renderer, corner, zoom } = this;
    if (!drawing || !this.canvas.isConnected) return;
    renderer.draw({
      camera: corner,
      zoom: zoom * this.density,
      seconds: 0,
      actors: drawing.actors,
    });
    if (drawing.layers.blocked) this.shadeBlocked(drawing.map);
    if (drawing.layers.grid && zoom >= 0.5) this.rule(drawing.map);
    for (const outline of [...drawing.outlines, this.cursor]) if (outline) this.outline(outline);
    // For whoever must aim at a cell from outside, as a test does.
    this.canvas.dataset.view = `${corner.x},${corner.y},${zoom}`;
  }

  private rule(map: MapSheet): void {
    const [{ context }, { width, height }] = [this.renderer, sizeOf(map)];
    const thin = 1 / this.zoom;
    context.fillStyle = "#0000001f";
    for (let x = 1; x < width; x++) context.fillRect(x * TILE, 0, thin, height * TILE);
    for (let y = 1; y < height; y++) context.fillRect(0, y * TILE, width * TILE, thin);
  }

  private shadeBlocked({ rows, props }: MapSheet): void {
    const { context } = this.renderer;
    const keys = (among: string) =>
      new Set(props.flatMap((prop) => partsOf(prop, among)).map(({ x, y }) => `${x},${y}`));
    const [solid, doors] = [keys("#"), keys("D")];
    context.fillStyle = "#ff205060";
    rows.forEach((row, y) => {
      [...row].forEach((char, x) => {
        const isBlocked = (WALLS.has(char) || solid.has(`${x},${y}`)) && !doors.has(`${x},${y}`);
        if (isBlocked) context.fillRect(x * TILE, y * TILE, TILE, TILE);
      });
    });
  }

  private outline({ cells, colour, label, isBold }: Outline): void {
    if (!cells.length) return;
    const [{ context }, pixel, box] = [this.renderer, 1 / this.zoom, boundsOf(cells)];
    const isFull = box.width * box.height === cells.length;
    Object.assign(context, { strokeStyle: colour, lineWidth: (isBold ? 3 : 1.5) * pixel });
    for (const { x, y, width, height } of isFull ? [box] : cells.map((cell) => boundsOf([cell]))) {
      context.strokeRect(x * TILE, y * TILE, width * TILE, height * TILE);
    }
    if (!label || (this.zoom < 0.75 && !isBold)) return;
    const at = [(box.x + box.width / 2) * TILE, (box.y + box.height) * TILE + 11 * pixel] as const;
    const font = `700 ${11 * pixel}px Nunito, sans-serif`;
    Object.assign(context, { font, textAlign: "center", lineJoin: "round", lineWidth: 3 * pixel });
    Object.assign(context, { strokeStyle: "#17143a", fillStyle: colour });
    context.strokeText(label, ...at);
    context.fillText(label, ...at);
  }
}
