// One map in play: every frame, it moves the walker and the camera, and draws.
import { signal } from "@preact/signals";
import { prefersStillness } from "../../pokerpg/playback/pace";
import type { Look } from "../../pokerpg/views";
import type { Tileset } from "../art/terrain/ground";
import type { Actor } from "../map/scene";
import { WorldRenderer } from "../map/WorldRenderer";
import { Camera } from "./Camera";
import { bystanders, exitsOf, procession, sceneOf } from "./cast";
import type { MapView, ObjectView } from "./views";
import { type Referee, Walker } from "./Walker";

export interface Chart {
  map: MapView;
  tileset?: Tileset;
}

/** A picture that holds still is redrawn only this often, in case a sprite has arrived. */
const RESTING_SECONDS = 0.25;

export class Stroll {
  readonly walker: Walker;
  readonly camera: Camera;
  readonly withinReach = signal<ObjectView | undefined>(undefined);
  readonly isSettled = signal(true);
  /** How many CSS pixels at the bottom a conversation hides. */
  covered = 0;

  private readonly renderer: WorldRenderer;
  private readonly isStill = prefersStillness();
  private drawnObjects: readonly ObjectView[] | undefined;
  private seconds = 0;
  private undrawn = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly chart: Chart,
    referee: Referee,
    private readonly party: () => readonly Look[],
  ) {
    this.walker = new Walker(chart.map, referee);
    this.camera = new Camera(canvas, chart.map);
    this.renderer = new WorldRenderer(canvas);
  }

  frame(seconds: number): void {
    const { walker } = this;
    const wasSettled = walker.isSettled;
    walker.tick(seconds);
    this.withinReach.value = walker.goal ? undefined : walker.withinReach;
    this.isSettled.value = walker.isSettled;
    this.undrawn += seconds;
    const isAtRest = this.isStill && wasSettled && walker.isSettled;
    if (!isAtRest || this.undrawn > RESTING_SECONDS) this.draw(seconds);
  }

  draw(seconds = 0): void {
    const { walker, camera, isStill } = this;
    this.undrawn = 0;
    if (!isStill) this.seconds += seconds;
    const { objects } = walker.lay.view;
    // Every answer brings new objects, and nearly always the same ones.
    if (
      objects !== this.drawnObjects &&
      JSON.stringify(objects) !== JSON.stringify(this.drawnObjects)
    ) {
      this.renderer.update({ ...sceneOf(this.chart.map, objects), tileset: this.chart.tileset });
    }
    this.drawnObjects = objects;
    const party = procession(walker, this.party(), !isStill);
    const hero: Actor | undefined = party[0];
    camera.follow(hero ?? walker.at, isStill ? Infinity : seconds, this.covered);
    this.renderer.draw({
      camera: camera.corner,
      seconds: this.seconds,
      actors: [...bystanders(objects, walker.at), ...party.reverse()],
      hero,
      exits: exitsOf(objects),
      goal: walker.goal,
      isEndless: this.chart.map.mood !== "indoors",
    });
  }
}
