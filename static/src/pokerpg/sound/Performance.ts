// One theme being played: it composes a section when it needs one, and schedules its notes.
import { compose, type Note, type Part } from "./music/compose";
import { BARS_A_SECTION, hertz, METRES, secondsAt, type Theme } from "./music/theme";
import { DRUMS, INSTRUMENTS } from "./synth/instruments";
import { decibels, noiseBuffer, playLayers } from "./synth/layers";

/** Each part's level in decibels, and its place from left (-1) to right. */
const SEATS: Record<Part, readonly [number, number]> = {
  lead: [0, 0],
  second: [-6, 0.35],
  comping: [-7, -0.35],
  pad: [-12, 0.15],
  bass: [-4, 0],
  drums: [-5, 0],
};
const ECHO_SECONDS = 1.8;
const RISE_SECONDS = 0.4;
export const FALL_SECONDS = 0.35;

const halls = new WeakMap<BaseAudioContext, AudioBuffer>();

export interface Cueing {
  seed: number;
  /** The bar to start from, and the context's time at which to do so. */
  bar: number;
  time: number;
}

export class Performance {
  private readonly fader: GainNode;
  private readonly level: GainNode;
  private readonly seats = new Map<Part, AudioNode>();
  private readonly stepsABar: number;
  /** The time at which bar 0 would have sounded. */
  private readonly origin: number;
  private nextSection: number;
  /** With their steps counted from bar 0. */
  private waiting: Note[] = [];

  constructor(
    out: AudioNode,
    private readonly theme: Theme,
    private readonly cueing: Cueing,
  ) {
    const { context } = out;
    const { bar, time } = cueing;
    this.stepsABar = METRES[theme.metre].bar;
    this.origin = time - secondsAt(theme, bar * this.stepsABar);
    this.nextSection = Math.floor(bar / BARS_A_SECTION);

    this.fader = new GainNode(context);
    this.fader.connect(out);
    const rise = new GainNode(context, { gain: 0 });
    rise.gain.setValueAtTime(0, time).linearRampToValueAtTime(1, time + RISE_SECONDS);
    rise.connect(this.fader);
    this.level = new GainNode(context, { gain: decibels(theme.trim) });
    this.level.connect(rise);
    this.level
      // Mono, which halves the echo's work. Low notes would only muddy it.
      .connect(
        new GainNode(context, {
          gain: theme.echo * 1.5,
          channelCount: 1,
          channelCountMode: "explicit",
        }),
      )
      .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: 900, Q: 0.35 }))
      .connect(new ConvolverNode(context, { buffer: hallOf(context) }))
      .connect(rise);
  }

  /** Schedules what starts before `time`. Notes that a busy page has let pass are dropped. */
  playUntil(time: number): void {
    const earliest = Math.max(this.cueing.time, this.fader.context.currentTime) - 0.001;
    for (;;) {
      const [note] = this.waiting;
      if (!note) {
        this.composeOn();
        continue;
      }
      const start = this.timeOf(note.at);
      if (start >= time) return;
      this.waiting.shift();
      if (start >= earliest) this.sound(note, Math.max(0, start));
    }
  }

  /** Returns the bar to start from the next time. */
  fadeOut(): number {
    const now = this.fader.context.currentTime;
    this.fader.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FALL_SECONDS);
    setTimeout(() => this.fader.disconnect(), 2000 * FALL_SECONDS);
    if (now <= this.cueing.time) return this.cueing.bar;
    const bars = (now - this.origin) / secondsAt(this.theme, this.stepsABar);
    return this.theme.isFight
      ? BARS_A_SECTION * Math.ceil(bars / BARS_A_SECTION)
      : Math.round(bars);
  }

  private timeOf(step: number): number {
    return this.origin + secondsAt(this.theme, step);
  }

  private composeOn(): void {
    const offset = this.nextSection * BARS_A_SECTION * this.stepsABar;
    const notes = compose(this.theme, this.cueing.seed, this.nextSection++);
    this.waiting = notes.map((note) => ({ ...note, at: note.at + offset }));
  }

  private sound(note: Note, start: number): void {
    const seconds = this.timeOf(note.at + note.steps) - start;
    const layers =
      "drum" in note ? DRUMS[note.drum] : INSTRUMENTS[note.instrument](hertz(note.pitch), seconds);
    playLayers(
      this.seatOf(note.part),
      layers,
      start,
      note.strength * decibels(SEATS[note.part][0]),
    );
  }

  private seatOf(part: Part): AudioNode {
    let seat = this.seats.get(part);
    if (!seat) {
      seat = new StereoPannerNode(this.level.context, { pan: SEATS[part][1] });
      seat.connect(this.level);
      this.seats.set(part, seat);
    }
    return seat;
  }
}

function hallOf(context: BaseAudioContext): AudioBuffer {
  const hall = halls.get(context) ?? noiseBuffer(context, 2, ECHO_SECONDS, (at) => (1 - at) ** 3);
  halls.set(context, hall);
  return hall;
}
