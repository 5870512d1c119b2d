// The one synthesiser: every note, drum and effect is a few layers, each a wave in an envelope.
import { Random } from "../../../common/arcade/random";

/** Hertz, steady or gliding from the first to the second. */
type Glide = number | readonly [number, number];

export interface Layer {
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  hz?: Glide;
  gain: number;
  /** Seconds: before it starts, to rise, to stay, and to fall by 60 dB. */
  delay?: number;
  attack?: number;
  hold?: number;
  fade: number;
  /** The part of the gain that is left when the hold ends. */
  sustain?: number;
  filter?: readonly [type: BiquadFilterType, hz: Glide, q?: number];
  vibrato?: readonly [hz: number, cents: number];
  /** How many times a second it is chopped, for a crackle or a rustle. */
  flutter?: number;
}

/** Any faster would click. */
const SHORTEST_ATTACK = 0.004;
const NOISE_SECONDS = 2;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

export const decibels = (level: number) => 10 ** (level / 20);

export function lengthOf({ delay = 0, attack = SHORTEST_ATTACK, hold = 0, fade }: Layer): number {
  return delay + attack + hold + fade;
}

export function playLayers(out: AudioNode, layers: readonly Layer[], when: number, gain = 1): void {
  for (const layer of layers) playLayer(out, layer, when, gain);
}

function playLayer(out: AudioNode, layer: Layer, when: number, strength: number): void {
  const { context } = out;
  const { delay = 0, attack = SHORTEST_ATTACK, hold = 0, sustain = 1 } = layer;
  const [start, end] = [when + delay, when + lengthOf(layer)];
  const glide = (param: AudioParam, hz: Glide) => {
    param.value = typeof hz === "number" ? hz : hz[0];
    if (typeof hz === "number") return;
    param.setValueAtTime(hz[0], start).exponentialRampToValueAtTime(hz[1], end);
  };
  const run = <Source extends AudioScheduledSourceNode>(source: Source) => {
    source.start(start);
    source.stop(end);
    return source;
  };
  const wobble = (param: AudioParam, frequency: number, depth: number) =>
    run(new OscillatorNode(context, { frequency }))
      .connect(new GainNode(context, { gain: depth }))
      .connect(param);

  const source = run(
    layer.wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true })
      : new OscillatorNode(context, { type: layer.wave }),
  );
  if (source instanceof OscillatorNode) glide(source.frequency, layer.hz ?? 440);
  if (layer.vibrato) wobble(source.detune, ...layer.vibrato);

  let sound: AudioNode = source;
  if (layer.filter) {
    const [type, hz, Q = 0.7] = layer.filter;
    const filter = new BiquadFilterNode(context, { type, Q });
    glide(filter.frequency, hz);
    sound = sound.connect(filter);
  }
  if (layer.flutter) {
    const chopper = new GainNode(context, { gain: 0.55 });
    wobble(chopper.gain, layer.flutter, 0.45);
    sound = sound.connect(chopper);
  }

  const peak = layer.gain * strength;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, start + attack)
    .linearRampToValueAtTime(peak * sustain, start + attack + hold)
    .exponentialRampToValueAtTime(peak / 1000, end);
  sound.connect(envelope).connect(out);
  source.onended = () => envelope.disconnect();
}

function noiseOf(context: BaseAudioContext): AudioBuffer {
  const noise = noises.get(context) ?? noiseBuffer(context, 1, NOISE_SECONDS, () => 1);
  noises.set(context, noise);
  return noise;
}

/** `shape` gives the level at each point, from 0 at the start to 1 at the end. */
export function noiseBuffer(
  { sampleRate }: BaseAudioContext,
  numberOfChannels: number,
  seconds: number,
  shape: (point: number) => number,
): AudioBuffer {
  const length = Math.round(seconds * sampleRate);
  const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
  const dice = new Random(1);
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < length; at++) samples[at] = dice.between(-1, 1) * shape(at / length);
  }
  return buffer;
}
