// Plays a finished battle's beats, and moves through them a turn at a time.
import { batch, computed, signal } from "@preact/signals";
import { CUE_LIMIT } from "../playback/BeatPlayer";
import { announce, momentsOf } from "../playback/moments";
import { isInstant, type Pace } from "../playback/pace";
import { afterCue, type Shown, type Stage } from "../playback/stage";
import type { Beat } from "../views";

const EMPTY: Stage = { scene: null, growth: {}, gone: [], balls: {}, friendship: {} };
const BETWEEN_TURNS_MS = 700;

export class Projector {
  readonly isPlaying = signal(false);
  /** How many beats have been shown. All else follows from it. */
  private readonly shown = signal(0);
  /** Cues before this beat were jumped over, and are not animated. */
  private readonly jumpedTo = signal(0);
  private readonly beats: readonly Beat[];
  /** How many beats have been shown when each turn ends. The opening is turn 0. */
  private readonly ends: readonly number[];
  private timer: ReturnType<typeof setTimeout> | undefined;

  private readonly past = computed(() => this.beats.slice(0, this.shown.value));
  readonly stage = computed(() =>
    this.past.value.reduce((stage, { cue }) => (cue ? afterCue(stage, cue) : stage), EMPTY),
  );
  readonly log = computed(() =>
    this.past.value.flatMap(({ line }, id) => (line ? [{ ...line, id }] : [])),
  );
  readonly cues = computed<Shown[]>(() =>
    this.past.value
      .flatMap(({ cue }, id) => (cue && id >= this.jumpedTo.value ? [{ id, cue }] : []))
      .slice(-CUE_LIMIT),
  );
  readonly turn = computed(() => this.ends.findIndex((end) => end >= this.shown.value));
  readonly isOver = computed(() => this.shown.value === this.beats.length);

  constructor(
    turns: readonly (readonly Beat[])[],
    private readonly pace: Pace,
  ) {
    this.beats = turns.flat();
    let count = 0;
    this.ends = turns.map(({ length }) => {
      count += length;
      return count;
    });
    this.jumpTo(0);
  }

  get lastTurn(): number {
    return this.ends.length - 1;
  }

  play(): void {
    if (this.isOver.value) this.jumpTo(0);
    this.runUntil(this.beats.length);
  }

  /** A turn that is still playing is finished at once, and the next one plays. */
  playNextTurn(): void {
    if (this.isPlaying.value) this.jumpTo(this.turn.value);
    this.runUntil(this.ends.find((end) => end > this.shown.value) ?? this.beats.length);
  }

  /** Shows the end of that turn. */
  jumpTo(turn: number): void {
    batch(() => {
      this.pause();
      this.shown.value = this.ends[Math.max(0, turn)] ?? this.beats.length;
      this.jumpedTo.value = this.shown.value;
    });
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying.value = false;
  }

  private runUntil(end: number): void {
    clearTimeout(this.timer);
    const beat = this.shown.value < end ? this.beats[this.shown.value] : undefined;
    this.isPlaying.value = beat !== undefined;
    if (!beat) return;
    if (beat.cue) announce(momentsOf(beat.cue, this.stage.value), isInstant(this.pace));
    const shown = ++this.shown.value;
    const rest = shown < end && this.ends.includes(shown) ? BETWEEN_TURNS_MS : 0;
    this.timer = setTimeout(() => this.runUntil(end), this.pace(beat) + rest);
  }
}
