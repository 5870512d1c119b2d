// The sound of a hit, by the move's type. Types of one family differ in pitch.
import type { CueOf } from "../../views";
import { decibels, type Layer } from "./layers";

export type MoveType = NonNullable<CueOf<"hp">["type"]>;
/** `pitch` multiplies every frequency. */
type Family = (pitch: number) => Layer[];

const knock = (hz: number, gain: number): Layer => ({
  wave: "triangle",
  hz: [hz, hz / 4],
  gain,
  fade: 0.2,
});

const thud: Family = (pitch) => [
  knock(340 * pitch, 0.6),
  { wave: "noise", filter: ["bandpass", 1300 * pitch], gain: 1.1, hold: 0.03, fade: 0.12 },
];

const blaze: Family = () => [
  {
    wave: "noise",
    filter: ["lowpass", [3200, 400]],
    gain: 0.8,
    attack: 0.05,
    hold: 0.12,
    fade: 0.5,
  },
  { wave: "noise", filter: ["highpass", 4000], gain: 0.2, hold: 0.25, fade: 0.3, flutter: 23 },
];

const gust: Family = (pitch) => [
  {
    wave: "noise",
    filter: ["bandpass", [500 * pitch, 4200 * pitch], 3],
    gain: 1,
    attack: 0.13,
    hold: 0.06,
    fade: 0.35,
  },
];

const splash: Family = () => [
  knock(200, 0.5),
  { wave: "noise", filter: ["bandpass", [2600, 700], 1.5], gain: 0.7, attack: 0.02, fade: 0.45 },
  ...[420, 610, 340].map(
    (hz, place): Layer => ({
      wave: "sine",
      hz: [hz, hz * 3],
      gain: 0.35,
      delay: 0.04 + place * 0.07,
      fade: 0.14,
    }),
  ),
];

const crack: Family = () => [
  { wave: "noise", filter: ["highpass", 3500], gain: 0.5, fade: 0.08 },
  ...[3100, 2350, 4150, 2800].map(
    (hz, place): Layer => ({ wave: "sine", hz, gain: 0.22, delay: place * 0.04, fade: 0.28 }),
  ),
];

const zap: Family = () => [
  {
    wave: "sawtooth",
    hz: [1500, 130],
    filter: ["lowpass", 5000],
    gain: 0.4,
    hold: 0.16,
    fade: 0.15,
    vibrato: [55, 700],
  },
  { wave: "noise", filter: ["highpass", 2500], gain: 0.3, hold: 0.12, fade: 0.1, flutter: 40 },
];

/** A struck bar's partials are not harmonics, which is what sounds like metal. */
const clang: Family = () => [
  { wave: "noise", filter: ["bandpass", 3000], gain: 0.5, fade: 0.05 },
  ...[1, 1.47, 2.76, 5.4].map(
    (ratio): Layer => ({ wave: "sine", hz: 560 * ratio, gain: 0.3 / Math.sqrt(ratio), fade: 0.75 }),
  ),
];

const rustle: Family = (pitch) => [
  {
    wave: "noise",
    filter: ["bandpass", [4200 * pitch, 2400 * pitch], 1.6],
    gain: 0.9,
    attack: 0.03,
    hold: 0.2,
    fade: 0.2,
    flutter: 17 / pitch ** 2,
  },
];

const rumble: Family = (pitch) => [
  { wave: "triangle", hz: [120 * pitch, 38 * pitch], gain: 0.3, hold: 0.08, fade: 0.6 },
  {
    wave: "noise",
    filter: ["lowpass", [900 * pitch, 180 * pitch]],
    gain: 1.6,
    hold: 0.18,
    fade: 0.55,
    flutter: 13 * pitch,
  },
];

const wail: Family = (pitch) =>
  [1, 1.19].map((ratio) => ({
    wave: "triangle",
    hz: [700 * pitch * ratio, 330 * pitch * ratio],
    gain: 0.3,
    attack: 0.04,
    hold: 0.2,
    fade: 0.4,
    vibrato: [8, 90],
  }));

/** Each with its pitch, and the decibels that bring it to the others' loudness. */
const HITS: Record<MoveType, readonly [Family, number, number]> = {
  normal: [thud, 1.15, -7.5],
  fighting: [thud, 0.7, -6],
  fire: [blaze, 1, -10.5],
  flying: [gust, 1.2, -1.5],
  dragon: [gust, 0.45, 3.5],
  water: [splash, 1, -6],
  ice: [crack, 1, -7],
  electric: [zap, 1, -10.5],
  steel: [clang, 1, -7.5],
  grass: [rustle, 1.15, -8.5],
  bug: [rustle, 0.6, -6],
  ground: [rumble, 1, -9],
  rock: [rumble, 1.8, -11],
  dark: [wail, 0.42, -9.5],
  poison: [wail, 0.62, -10],
  ghost: [wail, 0.95, -10],
  psychic: [wail, 1.45, -10.5],
  fairy: [wail, 2.3, -12],
};

export const MOVE_TYPES = Object.keys(HITS) as MoveType[];

export function hitOf(type: MoveType): Layer[] {
  const [family, pitch, trim] = HITS[type];
  return family(pitch).map((layer) => ({ ...layer, gain: layer.gain * decibels(trim) }));
}
