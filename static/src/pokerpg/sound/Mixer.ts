// Three faders, for music, effects and cries, into one limiter.
import { type Layer, lengthOf, playLayers } from "./synth/layers";

export type Channel = "music" | "effects" | "cries";

/** A fanfare that would wait longer than this is old news. */
const LONGEST_WAIT = 2.5;
/** The last of a fanfare's fade is too faint to wait for. */
const TAIL = 0.8;

export class Mixer {
  /** Where themes play. It dips for a fanfare. */
  readonly music: GainNode;
  readonly effects: GainNode;
  readonly cries: GainNode;
  private readonly musicVolume: GainNode;
  private lastFanfare: readonly Layer[] | undefined;
  private fanfareEnds = 0;

  constructor(readonly context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -8,
      knee: 4,
      ratio: 20,
      attack: 0.002,
      release: 0.15,
    });
    limiter.connect(context.destination);
    const fader = (into: AudioNode) => {
      const node = new GainNode(context);
      node.connect(into);
      return node;
    };
    this.musicVolume = fader(limiter);
    this.music = fader(this.musicVolume);
    this.effects = fader(limiter);
    this.cries = fader(limiter);
  }

  /** Squared, so that each notch of a slider sounds like about the same step. */
  setVolume(channel: Channel, percent: number): void {
    const { gain } = channel === "music" ? this.musicVolume : this[channel];
    gain.value = (percent / 100) ** 2;
  }

  playEffect(layers: readonly Layer[], strength = 1): void {
    playLayers(this.effects, layers, this.context.currentTime, strength);
  }

  /** After any that is still playing, unless it is the same: five levels must not crowd a win out. */
  playFanfare(layers: readonly Layer[]): void {
    const now = this.context.currentTime;
    const start = Math.max(now, this.fanfareEnds);
    const isRepeat = start > now && layers === this.lastFanfare;
    if (isRepeat || start - now > LONGEST_WAIT || this.effects.gain.value === 0) return;
    this.lastFanfare = layers;
    playLayers(this.effects, layers, start);
    const ends = layers.map((layer) => lengthOf(layer) - TAIL * layer.fade);
    this.fanfareEnds = start + Math.max(...ends);
    this.music.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(0, now, 0.04)
      .setTargetAtTime(1, this.fanfareEnds, 0.25);
  }
}
