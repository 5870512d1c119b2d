// Where one can walk, as the view tells it, and the way from one cell to another.
import type { Cell } from "../catalogue";
import type { MapView, ObjectView, SagaView, Way } from "./views";

export const WAYS: readonly Way[] = ["S", "N", "E", "W"];
const OFFSETS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] } as const;
/** A way round tall grass is taken if it is not much longer. */
const GRASS_COST = 3;
/** A tap that misses a way out by this many cells still means it. */
const PULL_OF_AN_EXIT = 1.5;

export function beside({ x, y }: Cell, way: Way): Cell {
  return { x: x + OFFSETS[way][0], y: y + OFFSETS[way][1] };
}

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isLeadingAway({ kind, can_interact }: ObjectView): boolean {
  return (kind === "door" || kind === "exit") && !can_interact;
}

const keyOf = ({ x, y }: Cell) => y * 4096 + x;

export interface Trail extends Cell {
  steps: number;
  last?: { way: Way; from: Trail };
}

export function waysOf(trail: Trail): Way[] {
  const ways: Way[] = [];
  for (let { last } = trail; last; { last } = last.from) ways.push(last.way);
  return ways.reverse();
}

export class Lay {
  private readonly blocked: Set<number>;
  private readonly stops: Set<number>;

  constructor(
    private readonly map: MapView,
    readonly view: SagaView,
  ) {
    this.blocked = new Set(view.blocked.map(keyOf));
    this.stops = new Set(view.stops.map(keyOf));
  }

  isStop(cell: Cell): boolean {
    return this.stops.has(keyOf(cell));
  }

  isGrass({ x, y }: Cell): boolean {
    return this.map.footing[y]?.[x] === '"';
  }

  admits(cell: Cell): boolean {
    const isOpen = (this.map.footing[cell.y]?.[cell.x] ?? "#") !== "#";
    return this.isStop(cell) || (isOpen && !this.blocked.has(keyOf(cell)));
  }

  usableAt(cell: Cell): ObjectView | undefined {
    return this.view.objects.find(
      ({ can_interact, cells }) => can_interact && cells.some((one) => !distance(one, cell)),
    );
  }

  /** To every cell that can be reached, the cheapest first. None goes through a door or an exit. */
  trails(start: Cell): Trail[] {
    const ways = new Set(
      this.view.objects.filter(isLeadingAway).flatMap(({ cells }) => cells.map(keyOf)),
    );
    const found = new Map<number, Trail>();
    const byCost: Trail[][] = [[{ ...start, steps: 0 }]];
    for (let cost = 0; cost < byCost.length; cost++) {
      for (const from of byCost[cost] ?? []) {
        if (found.has(keyOf(from))) continue;
        found.set(keyOf(from), from);
        if (from.last && ways.has(keyOf(from))) continue;
        for (const way of WAYS) {
          const cell = beside(from, way);
          if (!this.admits(cell) || found.has(keyOf(cell))) continue;
          const total = cost + (this.isGrass(cell) ? GRASS_COST : 1);
          byCost[total] ??= [];
          byCost[total].push({ ...cell, steps: from.steps + 1, last: { way, from } });
        }
      }
    }
    return [...found.values()];
  }

  /** Onto a door or an exit, or else beside the object. */
  trailTo(object: ObjectView, trails: readonly Trail[]): Trail | undefined {
    const isThere = (trail: Trail, reach: number) =>
      object.cells.some((cell) => distance(cell, trail) === reach);
    if (isLeadingAway(object)) return trails.find((trail) => trail.last && isThere(trail, 0));
    return trails.find((trail) => isThere(trail, 1) && (!trail.last || !this.isStop(trail)));
  }

  /** To the cell, or as near as can be. */
  trailNear(goal: Cell, trails: readonly Trail[]): Trail | undefined {
    const exits = this.view.objects.filter(isLeadingAway).flatMap(({ cells }) => cells.map(keyOf));
    const miss = (trail: Trail) =>
      distance(trail, goal)
        ? distance(trail, goal) - (exits.includes(keyOf(trail)) ? PULL_OF_AN_EXIT : 0)
        : -Infinity;
    return trails.reduce<Trail | undefined>(
      (best, trail) => (best && miss(best) <= miss(trail) ? best : trail),
      undefined,
    );
  }
}
