// A stand-in for the server, for tests and the benchmark: it confirms each walk after a delay.
import type { Command } from "../../pokerpg/views";
import type { Cell } from "../catalogue";
import { beside } from "./lay";
import type { MapView, ObjectView, SagaView, Way } from "./views";
import type { Referee } from "./Walker";

export function mapOf(footing: string[], more: Partial<MapView> = {}): MapView {
  const size = { width: footing[0]?.length ?? 0, height: footing.length };
  return {
    key: "map",
    id: "map",
    name: "",
    ...size,
    rows: footing,
    footing,
    terrains: {},
    props: [],
    mood: "day",
    tileset: null,
    ...more,
  };
}

export function objectAt(cell: Cell, more: Partial<ObjectView>): ObjectView {
  const plain = {
    id: "thing",
    label: "",
    corners: [],
    figure: null,
    marker: null,
    is_open: false,
    is_hidden: false,
  };
  return { ...plain, kind: "character", cells: [cell], facing: "S", can_interact: true, ...more };
}

export class Mirror implements Referee {
  readonly received: Command[] = [];
  isFree = true;
  state: SagaView;
  private pending: { command: Command; seconds: number } | null = null;

  constructor(
    at: Cell,
    objects: ObjectView[] = [],
    private readonly latency = 0.2,
  ) {
    const cellsOf = (usable: boolean) =>
      objects.filter(({ can_interact }) => can_interact === usable).flatMap(({ cells }) => cells);
    this.state = {
      chapter: { number: 1, name: "", summary: "", to_be_continued: null },
      map_key: "map",
      map: { id: "map", label: "", description: "" },
      biome: null,
      at,
      facing: "S",
      objects,
      blocked: cellsOf(true),
      stops: cellsOf(false),
      safe_steps: 99,
      longest_walk: 64,
      talk: null,
      objective: null,
      journal: { quests: [], key_items: [], dons: [], reputation: [] },
      world: [],
      epilogue: null,
    };
  }

  view = () => this.state;
  isBusy = () => this.pending !== null;
  canWalk = () => this.isFree;

  send(command: Command): void {
    if (this.pending) throw new Error("A command was sent before the last was answered");
    this.received.push(command);
    this.pending = { command, seconds: this.latency };
  }

  pass(seconds: number): void {
    if (!this.pending) return;
    this.pending.seconds -= seconds;
    if (this.pending.seconds <= 0) this.state = this.answer(this.pending.command);
  }

  /** A test overrides this to make the server disagree. */
  walked(steps: string): Cell {
    return [...steps].reduce((cell, way) => beside(cell, way as Way), this.state.at);
  }

  private answer(command: Command): SagaView {
    this.pending = null;
    return structuredClone(
      command.kind === "walk" ? { ...this.state, at: this.walked(command.steps) } : this.state,
    );
  }
}
