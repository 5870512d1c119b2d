// Synthesised sound. Nothing is created until the player turns it on.

import type { Flight, FlightEvent } from "../flight/state";

interface Voice {
  wave: OscillatorType | "noise";
  /** The pitch, or the noise's cut-off, slides from the first to the second, in hertz. */
  slide: [number, number];
  seconds: number;
  volume: number;
}

function voice(wave: Voice["wave"], from: number, to: number, seconds: number, volume: number) {
  return { wave, slide: [from, to], seconds, volume } satisfies Voice;
}

const VOICES = {
  autocannon: voice("square", 420, 140, 0.05, 0.03),
  field: voice("sawtooth", 95, 130, 0.12, 0.035),
  laser: voice("sine", 1250, 1180, 0.12, 0.025),
  plasma: voice("noise", 900, 500, 0.14, 0.08),
  flak: voice("triangle", 190, 60, 0.16, 0.18),
  harpoon: voice("sawtooth", 900, 110, 0.3, 0.07),
  blast: voice("noise", 2400, 200, 0.25, 0.16),
  destroyed: voice("noise", 1400, 70, 0.4, 0.25),
  wreck: voice("noise", 1100, 30, 1.8, 0.5),
  hull: voice("square", 130, 45, 0.14, 0.1),
  shield: voice("sine", 620, 980, 0.14, 0.08),
  boarded: voice("square", 880, 440, 0.35, 0.07),
  cruiser: voice("sawtooth", 55, 110, 1.5, 0.16),
  afterburner: voice("noise", 200, 2600, 1.2, 0.25),
  debris: voice("noise", 4000, 500, 0.5, 0.18),
  bought: voice("triangle", 520, 1040, 0.12, 0.15),
  refused: voice("square", 160, 120, 0.14, 0.06),
  jump: voice("sine", 160, 1500, 0.8, 0.16),
};

export type SoundName = keyof typeof VOICES;

function soundOf(event: FlightEvent): SoundName {
  switch (event.type) {
    case "shot":
      return event.defence;
    case "ability":
      return event.id;
    case "struck":
      return event.hull > 0 ? "hull" : "shield";
    case "destroyed":
      return event.target.kind === "cruiser" ? "wreck" : "destroyed";
    default:
      return event.type;
  }
}

export class Sound {
  private audio: { context: AudioContext; noise: AudioBuffer } | undefined;
  private readonly busyUntil = new Map<SoundName, number>();

  constructor(private readonly isOn: () => boolean) {}

  playStep(flight: Flight): void {
    for (const event of flight.events) this.play(soundOf(event));
    for (const gun of flight.guns) if (gun.victims.length > 0) this.play(gun.mount.defence);
  }

  play(name: SoundName): void {
    if (!this.isOn()) return;
    this.audio ??= openAudio();
    const { context, noise } = this.audio;
    if (context.state === "suspended") void context.resume();
    const now = context.currentTime;
    // Ten guns at once sound like one gun, and no louder.
    if (now < (this.busyUntil.get(name) ?? 0)) return;
    const { wave, slide, seconds, volume } = VOICES[name];
    this.busyUntil.set(name, now + Math.min(seconds, 0.11));

    const gain = new GainNode(context);
    gain.gain.setValueAtTime(volume, now).exponentialRampToValueAtTime(0.001, now + seconds);
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const filter = new BiquadFilterNode(context, { frequency: 5000 });
    const { frequency } = source instanceof OscillatorNode ? source : filter;
    frequency.setValueAtTime(slide[0], now).exponentialRampToValueAtTime(slide[1], now + seconds);
    source.connect(filter).connect(gain).connect(context.destination);
    source.start(now);
    source.stop(now + seconds);
  }
}

function openAudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1);
  noise.copyToChannel(samples, 0);
  return { context, noise };
}
