// Plays beats in order, and then settles on the view that they lead to.
import { batch, type Signal, signal } from "@preact/signals";
import type { Beat, JourneyView, Line } from "../views";
import { announce, momentsOf } from "./moments";
import { isInstant, type Pace } from "./pace";
import { afterCue, type Playable, type Shown, type Stage, stageOf } from "./stage";

const LOG_LIMIT = 120;
export const CUE_LIMIT = 12;

export interface LogLine extends Line {
  id: number;
}

type Step<View> = { beat: Beat; destination: View } | { settle: View } | { jump: View };

export class BeatPlayer<View extends Playable = JourneyView> {
  /** Lags behind the server while beats play, so that panels do not give the outcome away. */
  readonly view: Signal<View>;
  readonly stage: Signal<Stage>;
  readonly log = signal<LogLine[]>([]);
  /** The latest cues, oldest first, for animations that outlast their beat. */
  readonly cues = signal<Shown[]>([]);
  readonly isPlaying = signal(false);

  private steps: Step<View>[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;

  constructor(
    view: View,
    private readonly pace: Pace,
    private readonly logLimit = LOG_LIMIT,
  ) {
    this.view = signal(view);
    this.stage = signal(stageOf(view));
    this.startLog(view);
  }

  play(beats: readonly Beat[], destination: View): void {
    this.steps.push(...beats.map((beat) => ({ beat, destination })), { settle: destination });
    if (this.isPlaying.value) return;
    batch(() => {
      this.isPlaying.value = true;
      this.cues.value = [];
      this.advance(this.pace);
    });
  }

  /** Jump to the end. Every line still reaches the log. */
  skip(): void {
    if (!this.isPlaying.value) return;
    clearTimeout(this.timer);
    batch(() => {
      this.advance(() => 0);
      this.cues.value = [];
    });
  }

  /** Show a view that no beats lead to, such as one reached in another tab, in its turn. */
  jumpTo(view: View): void {
    this.steps.push({ jump: view });
    if (!this.isPlaying.value) batch(() => this.advance(this.pace));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.steps = [];
    this.isPlaying.value = false;
  }

  private advance(pace: Pace): void {
    for (let step = this.steps.shift(); step; step = this.steps.shift()) {
      if ("settle" in step) {
        this.settle(step.settle);
        continue;
      }
      if ("jump" in step) {
        this.settle(step.jump);
        this.startLog(step.jump);
        continue;
      }
      const { cue } = step.beat;
      if (cue) announce(momentsOf(cue, this.stage.value), isInstant(pace));
      this.show(step.beat, step.destination);
      const wait = this.isClosingLine(step.beat) ? 0 : pace(step.beat);
      if (wait > 0) {
        this.timer = setTimeout(() => batch(() => this.advance(pace)), wait);
        return;
      }
    }
    this.isPlaying.value = false;
  }

  /** The last line stays on screen anyway, so the player need not wait for it. */
  private isClosingLine(beat: Beat): boolean {
    return !beat.cue && this.steps.length === 1;
  }

  private show({ line, cue }: Beat, destination: View): void {
    if (line) this.log.value = [...this.log.value, this.numbered(line)].slice(-this.logLimit);
    if (!cue) return;
    this.stage.value = afterCue(this.stage.value, cue);
    this.cues.value = [...this.cues.value, { id: ++this.lastId, cue }].slice(-CUE_LIMIT);
    // The move buttons arrive with the scene.
    if (cue.kind === "scene_opens" && destination.battle) this.view.value = destination;
  }

  private settle(view: View): void {
    this.view.value = view;
    this.stage.value = stageOf(view);
  }

  private startLog(view: View): void {
    this.cues.value = [];
    this.log.value = view.log.map((line) => this.numbered(line));
  }

  private numbered(line: Line): LogLine {
    return { ...line, id: ++this.lastId };
  }
}
