// The band. Gains are set so that every instrument plays a tune about as loudly as the others.
import type { Layer } from "./layers";

type Voice = (hz: number, seconds: number) => Layer[];

/** Stays while the key is down, less a little so that repeated notes part. */
const held = (seconds: number, attack: number, fade: number, sustain = 0.75) => ({
  attack: Math.min(attack, seconds / 2),
  hold: Math.max(0.02, seconds * 0.92 - attack),
  sustain,
  fade,
});

/** Only a long note has time for it. */
const vibrato = (seconds: number, cents: number): Pick<Layer, "vibrato"> =>
  seconds > 0.4 ? { vibrato: [5.2, cents] } : {};

export const INSTRUMENTS = {
  flute: (hz, seconds) => [
    {
      wave: "triangle",
      hz: hz * 2,
      gain: 0.25,
      filter: ["lowpass", 2800],
      ...held(seconds, 0.04, 0.25),
      ...vibrato(seconds, 9),
    },
  ],
  horn: (hz, seconds) => [
    {
      wave: "sawtooth",
      hz,
      gain: 0.3,
      filter: ["lowpass", [hz * 4.5, hz * 2]],
      ...held(seconds, 0.035, 0.25),
      ...vibrato(seconds, 6),
    },
  ],
  reed: (hz, seconds) => {
    const shape = { filter: ["lowpass", 2000], ...held(seconds, 0.025, 0.15, 0.85) } as const;
    return [
      { wave: "square", hz, gain: 0.15, ...shape },
      { wave: "sawtooth", hz: hz * 2.006, gain: 0.1, ...shape },
    ];
  },
  pulse: (hz, seconds) => [
    {
      wave: "square",
      hz,
      gain: 0.2,
      filter: ["lowpass", [3600, 1800]],
      ...held(seconds, 0.008, 0.14, 0.65),
      ...vibrato(seconds, 12),
    },
  ],
  keys: (hz, seconds) => [
    { wave: "sine", hz, gain: 0.3, ...held(seconds, 0.006, 0.5, 0.4) },
    { wave: "sine", hz: hz * 2, gain: 0.14, fade: 1.3 },
    { wave: "sine", hz: hz * 5, gain: 0.03, fade: 0.3 },
  ],
  harp: (hz) => [
    { wave: "triangle", hz, gain: 0.45, fade: 1.7 },
    { wave: "sine", hz: hz * 2, gain: 0.2, fade: 0.7 },
  ],
  guitar: (hz, seconds) => [
    {
      wave: "sawtooth",
      hz,
      gain: 0.62,
      filter: ["lowpass", [hz * 7, hz]],
      fade: Math.min(1.4, 0.4 + seconds * 1.5),
    },
  ],
  marimba: (hz) => [
    { wave: "sine", hz: hz * 2, gain: 0.5, fade: 0.8 },
    { wave: "sine", hz: hz * 8, gain: 0.08, fade: 0.12 },
  ],
  bell: (hz) => [
    { wave: "sine", hz: hz * 2, gain: 0.3, fade: 2.4 },
    { wave: "sine", hz: hz * 6, gain: 0.05, fade: 0.8 },
  ],
  strings: (hz, seconds) =>
    [0.997, 1.003].map((apart) => ({
      wave: "sawtooth",
      hz: hz * apart,
      gain: 0.2,
      filter: ["lowpass", 1000],
      ...held(seconds, 0.3, 0.7, 0.9),
    })),
  choir: (hz, seconds) =>
    [1, 2.004].map((apart) => ({
      wave: "triangle",
      hz: hz * apart,
      gain: 0.25 / apart,
      ...held(seconds, 0.45, 0.9, 0.9),
    })),
  // Its octave is what a phone's speaker can play of it.
  bass: (hz, seconds) => [
    { wave: "triangle", hz, gain: 0.34, ...held(seconds, 0.008, 0.16, 0.5) },
    { wave: "triangle", hz: hz * 2, gain: 0.16, fade: Math.min(1.2, seconds + 0.2) },
  ],
  buzz: (hz, seconds) => [
    {
      wave: "sawtooth",
      hz,
      gain: 0.45,
      filter: ["lowpass", [1100, 300]],
      ...held(seconds * 0.8, 0.005, 0.08, 0.6),
    },
  ],
} satisfies Record<string, Voice>;

export const DRUMS = {
  kick: [{ wave: "sine", hz: [150, 30], gain: 0.7, fade: 0.28 }],
  tom: [
    { wave: "sine", hz: [170, 60], gain: 0.5, fade: 0.45 },
    { wave: "noise", filter: ["lowpass", 900], gain: 0.3, fade: 0.08 },
  ],
  snare: [
    { wave: "noise", filter: ["bandpass", 2600, 0.6], gain: 0.6, fade: 0.22 },
    { wave: "triangle", hz: [220, 150], gain: 0.4, fade: 0.14 },
  ],
  rim: [{ wave: "triangle", hz: [1100, 750], gain: 0.45, fade: 0.07 }],
  hat: [{ wave: "noise", filter: ["highpass", 7000], gain: 0.22, fade: 0.08 }],
  shaker: [
    { wave: "noise", filter: ["bandpass", 6000, 1.2], gain: 0.26, attack: 0.015, fade: 0.1 },
  ],
  triangle: [
    { wave: "sine", hz: 4300, gain: 0.035, fade: 0.4 },
    { wave: "sine", hz: 6750, gain: 0.025, fade: 0.3 },
  ],
  drip: [{ wave: "sine", hz: [800, 2800], gain: 0.25, fade: 0.13 }],
  surf: [{ wave: "noise", filter: ["lowpass", [1800, 500]], gain: 0.2, attack: 0.7, fade: 2 }],
} satisfies Record<string, Layer[]>;

export type Instrument = keyof typeof INSTRUMENTS;
export type Drum = keyof typeof DRUMS;
