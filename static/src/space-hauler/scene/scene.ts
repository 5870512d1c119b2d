// One frame, from the sky to the markers. It reads the simulation and never changes it.

import { contextOf, fitCanvas } from "../../common/arcade/canvas";
import { PIXELS_PER_METRE } from "../art/raster";
import { stationSprite } from "../art/sprites";
import { clamp, distance, hardpointPosition } from "../flight/geometry";
import { type Flight, type Point, STEP } from "../flight/state";
import { HARDPOINTS, type HardpointId } from "../rules/balance";
import { hasHardpoint } from "../rules/figures";
import { drawBuoys, drawGates, drawSky } from "./backdrop";
import { drawBeams } from "./beams";
import { drawBodies, type Moment } from "./bodies";
import { Effects } from "./effects";
import { drawArcs, drawHardpoints, drawMarkers, type Focus } from "./guides";
import { type Camera, Pen, project } from "./pen";

/** Metres of route around the ship that the camera tries to keep in sight. */
const SIGHT = 11;
/** Metres a second at which the stars go by when the ship is not on a stretch. */
const IDLE_DRIFT = 5;
/** In art pixels, though never less than a fingertip. */
const PICK_RADIUS = 11;
const FINGERTIP = 24;

export interface Frame {
  flight: Flight;
  blend: number;
  /** The game's seconds since the last frame. */
  seconds: number;
  focus: Focus;
  hasGuides: boolean;
  /** The part of the screen that the HUD leaves clear. */
  clear: DOMRect;
}

export class Scene {
  readonly effects = new Effects();
  private readonly context: CanvasRenderingContext2D;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private camera: Camera = { x: 0, y: 0, zoom: 1 };
  private clock = 0;
  private drift = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.context = contextOf(canvas, true);
  }

  draw({ flight, blend, seconds, focus, hasGuides, clear }: Frame): void {
    const surface = fitCanvas(this.context);
    const { phase, balance } = flight.run;
    const isFlying = phase === "flight";
    const isOnStretch = isFlying || phase === "gate";
    this.clock += seconds;
    this.drift += seconds * (isFlying ? flight.speed : isOnStretch ? 0 : IDLE_DRIFT);

    const { lastY, y } = flight.ship;
    const ship = { x: 0, y: lastY + (y - lastY) * blend };
    const moment: Moment = { flight, blend, clock: this.clock, ship };
    const flown = flight.distance - (1 - blend) * flight.speed * STEP;
    this.camera = this.follow(ship, clear, surface.density);
    const pen = new Pen(surface, this.camera);

    drawSky(pen, flight, this.drift, Math.min(1, flown / balance.voyage.standard.length));
    if (phase === "station") pen.sprite(stationSprite(), { x: 1, y: 7 });
    if (isOnStretch) {
      drawBuoys(pen, flight, flown);
      drawGates(pen, flight, flown, 1);
      drawArcs(pen, moment, focus);
    }
    drawBodies(pen, moment, this.effects.hullFlash > 0);
    if (isFlying) drawBeams(pen, moment);
    this.effects.draw(pen, seconds);
    if (!isOnStretch) return;
    drawGates(pen, flight, flown, -1);
    if (!hasGuides) return;
    drawHardpoints(pen, moment, focus);
    drawMarkers(pen, moment, clear);
  }

  /** The hardpoint under a point of the screen. */
  pick(flight: Flight, point: Point): HardpointId | undefined {
    const away = (at: HardpointId) =>
      distance(point, project(this.camera, { ...hardpointPosition(flight, at), z: 0.25 }));
    const reach = Math.max(FINGERTIP, PICK_RADIUS * this.camera.zoom);
    return HARDPOINTS.filter((at) => hasHardpoint(flight.run, at) && away(at) <= reach).sort(
      (one, other) => away(one) - away(other),
    )[0];
  }

  private follow(ship: Point, clear: DOMRect, density: number): Camera {
    const tall = SIGHT * PIXELS_PER_METRE * Math.SQRT2;
    const fits = Math.min(clear.width / (2 * tall), clear.height / (1.45 * tall));
    // An art pixel is a whole number of screen pixels wherever there is room for two.
    const pixels = fits * density;
    const zoom =
      clamp(pixels < 2 ? Math.round(pixels * 2) / 2 : Math.round(pixels), 1, 10) / density;
    const shake = this.calm.matches ? 0 : this.effects.shake * zoom;
    const lean = project({ x: 0, y: 0, zoom }, ship);
    return {
      x: clear.left + clear.width / 2 - lean.x * 0.7 + Math.sin(this.clock * 71) * shake,
      y: clear.top + clear.height / 2 - lean.y * 0.7 + Math.cos(this.clock * 53) * shake,
      zoom,
    };
  }
}
