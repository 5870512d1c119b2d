// Draws a map and those on it to a canvas. It knows no rule, so the game and the editor share it.
import { MOOD_LOOKS } from "../art/moods";
import { css, INK } from "../art/palette";
import { personPicture } from "../art/people";
import type { Picture } from "../art/picture";
import { propPicture } from "../art/props";
import { FRAMES } from "../art/shapes";
import { arrowPicture, goalPicture, markerPicture, shadowPicture } from "../art/signs";
import { type Cell, type Facing, TERRAINS, TILE } from "../catalogue";
import { Atmosphere } from "./atmosphere";
import { canvasOf, contextOf, imageAt } from "./canvases";
import { Patches } from "./Patches";
import {
  type Actor,
  type Box,
  type Light,
  lightsOf,
  type Scene,
  type Standing,
  standing,
} from "./scene";

export interface Shot {
  /** The map's pixel at the canvas's top left corner. */
  camera: Cell;
  /** Canvas pixels for each of the map's. */
  zoom?: number;
  /** Drives all that moves. Hold it still for a still picture. */
  seconds: number;
  actors?: readonly Actor[];
  /** One of `actors`. What hides it turns translucent, and it carries a light. */
  hero?: Actor;
  exits?: readonly (Cell & { facing: Facing })[];
  /** The terrain at the map's edges goes on to fill the canvas. */
  isEndless?: boolean;
  /** Where a tap is taking the hero. */
  goal?: Cell | null;
}

const FRAMES_A_SECOND = 4;
const SEEN_THROUGH = 0.45;
/** So that a great Pokémon does not hide the street. */
const LARGEST_SPRITE = 64;
const TALL_GRASS = new Set(TERRAINS.filter((terrain) => terrain.tall_grass).map(({ id }) => id));

export class WorldRenderer {
  readonly context: CanvasRenderingContext2D;
  private readonly patches = new Patches();
  private readonly atmosphere = new Atmosphere();
  private scene: Scene = { grid: [], props: [], mood: "day" };
  private props: Standing[] = [];
  private lights: Light[] = [];
  private readonly opacities = new WeakMap<Standing, number>();

  constructor(canvas: HTMLCanvasElement) {
    this.context = contextOf(canvas);
  }

  /** Another map: nothing painted is kept. */
  open(scene: Scene): void {
    this.patches.clear();
    this.update(scene);
  }

  /** The same map, changed. Cheap enough for every stroke of a brush. */
  update(scene: Scene): void {
    if (scene.props !== this.scene.props) this.props = standing(scene.props);
    this.patches.setGrid(scene.grid, scene.tileset);
    this.lights = lightsOf(this.props, scene.grid);
    this.scene = scene;
  }

  /** Leaves `context` in the map's pixels, for whoever draws on top. */
  draw(shot: Shot): void {
    const { context } = this;
    const { zoom = 1, seconds, hero } = shot;
    const [x, y] = [Math.round(shot.camera.x), Math.round(shot.camera.y)];
    const view = { x, y, width: context.canvas.width / zoom, height: context.canvas.height / zoom };
    const frame = Math.floor(seconds * FRAMES_A_SECOND) % FRAMES;
    context.setTransform(zoom, 0, 0, zoom, -x * zoom, -y * zoom);
    context.imageSmoothingEnabled = zoom < 1;
    context.fillStyle = css(INK);
    context.fillRect(x, y, view.width, view.height);
    context.save();
    context.beginPath();
    const whole = {
      x: 0,
      y: 0,
      width: (this.scene.grid[0]?.length ?? 0) * TILE,
      height: this.scene.grid.length * TILE,
    };
    const shown = shot.isEndless ? view : overlap(view, whole);
    context.rect(shown.x, shown.y, shown.width, shown.height);
    context.clip();
    this.patches.draw(context, shown, frame);
    if (shot.isEndless) this.dimBeyond(whole, view);
    if (shot.goal) this.put(goalPicture(), shot.goal.x * TILE, shot.goal.y * TILE);
    this.drawStanding(shot, view, frame);
    const lantern = hero
      ? [{ x: (hero.x + 0.5) * TILE, y: hero.y * TILE + 12, radius: 130, colour: 0xffe8c0 }]
      : [];
    this.atmosphere.draw(
      context,
      view,
      MOOD_LOOKS[this.scene.mood] ?? {},
      [...this.lights, ...lantern],
      seconds,
    );
    context.restore();
    this.drawSigns(shot);
  }

  /** In steps, so that the edge reads as the end of what can be walked. */
  private dimBeyond(whole: Box, view: Box): void {
    const { context } = this;
    context.fillStyle = css(INK, 0.09);
    for (const out of [0, 8, 16, 32]) {
      const [left, top, right, bottom] = [-out, -out, whole.width + out, whole.height + out];
      context.fillRect(view.x, view.y, view.width, Math.max(0, top - view.y));
      context.fillRect(view.x, bottom, view.width, view.height);
      context.fillRect(view.x, top, Math.max(0, left - view.x), bottom - top);
      context.fillRect(right, top, view.width, bottom - top);
    }
  }

  private drawStanding(shot: Shot, view: Box, frame: number): void {
    const actors = (shot.actors ?? [])
      .filter((actor) => isNear({ ...actor, width: TILE, height: TILE * 2 }, view))
      .sort((a, b) => a.y - b.y);
    let next = 0;
    const drawActorsAbove = (depth: number) => {
      for (let actor = actors[next]; actor && actor.y < depth - 0.5; actor = actors[++next])
        this.drawActor(actor, shot.seconds);
    };
    for (const prop of this.props) {
      if (!isNear(prop, view)) continue;
      drawActorsAbove(prop.depth);
      const picture = propPicture(prop.prop, prop.x, prop.y, frame);
      const isInTheWay = (cell: Cell) => hides(prop, picture, cell);
      const wanted =
        (shot.hero && isInTheWay(shot.hero)) || shot.exits?.some(isInTheWay) ? SEEN_THROUGH : 1;
      const opacity = wanted + ((this.opacities.get(prop) ?? wanted) - wanted) * 0.8;
      this.opacities.set(prop, opacity);
      this.context.globalAlpha = opacity;
      this.put(picture, prop.x * TILE, prop.y * TILE);
      this.context.globalAlpha = 1;
    }
    drawActorsAbove(Infinity);
  }

  private drawActor(actor: Actor, seconds: number): void {
    const { context } = this;
    const figure = figureOf(actor);
    if (!figure) return;
    const [x, y] = [Math.round(actor.x * TILE), Math.round(actor.y * TILE)];
    const isStill = !actor.lift;
    const breath = isStill && Math.sin(seconds * 3 + actor.x * 1.7 + actor.y) > 0.2 ? 1 : 0;
    const height = figure.height - breath;
    this.put(shadowPicture(), x, y);
    context.save();
    context.translate(x + TILE / 2, y + figure.foot - Math.round(actor.lift ?? 0));
    // A Pokémon's sprite looks left.
    if (actor.sprite && actor.facing === "right") context.scale(-1, 1);
    context.drawImage(figure.image, -(figure.width >> 1), -height, figure.width, height);
    context.restore();
    const [column, row] = [Math.round(actor.x), Math.round(actor.y)];
    const { ground } = this.patches;
    const grass = TALL_GRASS.has(ground.terrainAt(column, row)) && ground.coverAt(column, row);
    if (grass && Math.abs(row - actor.y) < 0.3) {
      const [margin, top] = [grass.margin, 18];
      context.drawImage(
        canvasOf(grass),
        0,
        margin + top,
        grass.fullWidth,
        TILE - top,
        column * TILE - margin,
        row * TILE + top,
        grass.fullWidth,
        TILE - top,
      );
    }
  }

  private drawSigns({ actors = [], exits = [], seconds }: Shot): void {
    const bob = Math.round(Math.sin(seconds * 4) * 2);
    for (const { x, y, facing } of exits) {
      const isUpright = facing === "up" || facing === "down";
      this.put(
        arrowPicture(facing),
        x * TILE + (isUpright ? 0 : bob),
        y * TILE + (isUpright ? bob : 0),
      );
    }
    for (const actor of actors) {
      if (!actor.marker) continue;
      const top = (actor.y + 1) * TILE - (figureOf(actor)?.height ?? TILE);
      this.put(
        markerPicture(actor.marker),
        Math.round(actor.x * TILE) + 8,
        Math.round(top) - 21 + bob,
      );
    }
  }

  private put(picture: Picture, x: number, y: number): void {
    this.context.drawImage(canvasOf(picture), x - picture.margin, y - picture.margin);
  }
}

function figureOf({ person, sprite, facing, size = LARGEST_SPRITE }: Actor) {
  if (person) {
    const image = canvasOf(personPicture(person, facing));
    return { image, width: image.width, height: image.height, foot: TILE };
  }
  const image = sprite ? imageAt(sprite) : undefined;
  if (!image?.naturalWidth) return undefined;
  const scale = Math.min(1, size / Math.max(image.naturalWidth, image.naturalHeight));
  return {
    image,
    width: Math.round(image.naturalWidth * scale),
    height: Math.round(image.naturalHeight * scale),
    foot: TILE - 2,
  };
}

function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

/** `thing` is placed in cells and measured in pixels. */
function isNear(thing: Box, view: Box): boolean {
  const [x, y, slack] = [thing.x * TILE - view.x, thing.y * TILE - view.y, 2 * TILE];
  return (
    x < view.width + slack &&
    y < view.height + slack &&
    x + thing.width > -slack &&
    y + thing.height > -slack
  );
}

function hides(prop: Standing, picture: Picture, cell: Cell): boolean {
  if (cell.y >= prop.depth - 0.5 || prop.height <= TILE) return false;
  const [x, y] = [(cell.x - prop.x + 0.5) * TILE, (cell.y - prop.y) * TILE];
  return picture.alphaAt(x, y + 16) === 1 || picture.alphaAt(x, y) === 1;
}
