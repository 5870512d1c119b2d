// Takes each step at once, and has the server confirm them in batches. The server has the last word.
import type { Command } from "../../pokerpg/views";
import type { Cell } from "../catalogue";
import { beside, distance, Lay, type Trail, WAYS, waysOf } from "./lay";
import type { MapView, ObjectView, SagaView, Way } from "./views";

/** Whatever runs the rules: a journey, or the editor's rehearsal. */
export interface Referee {
  view(): SagaView;
  /** A command is unanswered, or its answer is not on screen yet. */
  isBusy(): boolean;
  /** Nothing else, such as a conversation, holds the party. */
  canWalk(): boolean;
  send(command: Command): void;
}

export const STEP_SECONDS = 0.16;
/** While the walk goes on, steps wait until there are so many. */
const BATCH = 6;
const FOOTPRINTS = 5;

export class Walker {
  facing: Way;
  /** Where the hero is or is stepping to, then the cells that it came by. */
  footprints: Cell[];
  /** How much of the current step is done, from 0 to 1. */
  stride = 1;
  /** Where a tap is leading. */
  goal: Cell | null = null;
  lay: Lay;

  private held: Way | null = null;
  /** A press so brief that no frame saw it held, or one made in the middle of a step. */
  private nudge: Way | null = null;
  private route: Way[] = [];
  /** What to use once the server has caught up. */
  private target: ObjectView | null = null;
  private unsent: Way[] = [];
  /** Where the server should be when it has answered. */
  private promised: Cell;
  /** The unconfirmed steps into tall grass, and how many of them are unsent. */
  private grass = { unconfirmed: 0, unsent: 0 };
  /** The last step may make something happen. */
  private mustWait = false;

  constructor(
    private readonly map: MapView,
    private readonly referee: Referee,
  ) {
    const view = referee.view();
    this.lay = new Lay(map, view);
    this.facing = view.facing;
    this.footprints = [view.at];
    this.promised = view.at;
  }

  get at(): Cell {
    return this.footprints[0] ?? this.promised;
  }

  /** It stands still, and the server knows where. */
  get isSettled(): boolean {
    return (
      this.stride === 1 &&
      !this.unsent.length &&
      !this.route.length &&
      !this.target &&
      !this.nudge &&
      !this.referee.isBusy()
    );
  }

  /** What can be used from here: first what the hero faces. */
  get withinReach(): ObjectView | undefined {
    const cells = [this.facing, ...WAYS].map((way) => beside(this.at, way));
    return [...cells, this.at].map((cell) => this.lay.usableAt(cell)).find(Boolean);
  }

  hold(way: Way | null): void {
    if (way === this.held) return;
    this.held = way;
    if (!way) return;
    this.dropPlans();
    this.nudge = way;
  }

  /** One step that way. */
  tap(way: Way): void {
    this.dropPlans();
    this.nudge = way;
  }

  /** A figure stands taller than its cell, so a tap on its head counts. */
  walkTo(cell: Cell): void {
    const below = this.lay.usableAt(beside(cell, "S"));
    const object =
      this.lay.usableAt(cell) ?? (below?.figure && !below.figure.prop ? below : undefined);
    if (!object || !this.approach(object))
      this.follow(this.lay.trailNear(cell, this.lay.trails(this.at)));
  }

  /** Walks to an object and uses it. False if there is no way. */
  approach(object: ObjectView): boolean {
    const trail = this.lay.trailTo(object, this.lay.trails(this.at));
    this.follow(trail);
    if (trail && object.can_interact) this.target = object;
    return trail !== undefined;
  }

  use(): void {
    this.dropPlans();
    this.target = this.withinReach ?? null;
  }

  /** Stops, and sends what is unsent if it can. */
  halt(): void {
    this.held = null;
    this.dropPlans();
    if (!this.referee.isBusy()) this.reconcile();
    this.report();
  }

  tick(seconds: number): void {
    if (!this.referee.isBusy()) this.reconcile();
    const walked = this.stride + seconds / STEP_SECONDS;
    // What is left over goes into the next step, so that a long walk has an even pace.
    if (walked >= 1 && this.step()) this.stride = this.stride < 1 ? Math.min(walked - 1, 0.9) : 0;
    else this.stride = Math.min(1, walked);
    const goesOn = (this.held || this.route.length) && this.stride < 1 && !this.mustWait;
    if (!goesOn || this.unsent.length >= BATCH) this.report();
  }

  private follow(trail: Trail | undefined): void {
    this.dropPlans();
    this.route = trail ? waysOf(trail) : [];
    this.goal = trail?.last ? trail : null;
  }

  private dropPlans(): void {
    this.route = [];
    this.goal = this.target = this.nudge = null;
  }

  private reconcile(): void {
    const view = this.referee.view();
    if (view.map_key !== this.map.key) {
      this.mustWait = true;
      this.unsent = [];
      this.dropPlans();
      return;
    }
    if (view !== this.lay.view) this.lay = new Lay(this.map, view);
    const isElsewhere = distance(view.at, this.promised) > 0;
    if (isElsewhere || !this.referee.canWalk()) {
      if (distance(view.at, this.at)) [this.footprints, this.stride] = [[view.at], 1];
      [this.promised, this.facing, this.unsent, this.held] = [view.at, view.facing, [], null];
      this.grass.unsent = 0;
      this.dropPlans();
    }
    this.grass.unconfirmed = this.grass.unsent;
    if (!this.unsent.length) this.mustWait = false;
  }

  private step(): boolean {
    const { lay } = this;
    if (this.mustWait || !this.referee.canWalk() || this.unsent.length >= lay.view.longest_walk)
      return false;
    const isPlanned = this.route.length > 0;
    const way = this.route.shift() ?? this.nudge ?? (this.target ? null : this.held);
    this.nudge = null;
    if (!way) {
      this.goal = null;
      return false;
    }
    this.facing = way;
    const cell = beside(this.at, way);
    if (!lay.admits(cell)) {
      this.dropPlans();
      if (!isPlanned) this.target = lay.usableAt(cell) ?? null;
      if (this.target) this.held = null;
      return false;
    }
    this.footprints = [cell, ...this.footprints].slice(0, FOOTPRINTS);
    this.unsent.push(way);
    if (lay.isGrass(cell)) {
      this.grass.unconfirmed++;
      this.grass.unsent++;
    }
    this.mustWait = lay.isStop(cell) || this.grass.unconfirmed > lay.view.safe_steps;
    return true;
  }

  private report(): void {
    if (this.referee.isBusy()) return;
    if (this.unsent.length) {
      const steps = this.unsent.join("");
      [this.unsent, this.promised, this.grass.unsent] = [[], this.at, 0];
      this.referee.send({ kind: "walk", steps });
    } else if (this.target && !this.route.length && this.stride === 1) {
      const { id, cells } = this.target;
      this.target = null;
      this.facing =
        WAYS.find((way) => cells.some((cell) => !distance(cell, beside(this.at, way)))) ??
        this.facing;
      this.referee.send({ kind: "interact", target: id });
    }
  }
}
