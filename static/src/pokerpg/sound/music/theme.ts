// What a theme is made of, and its keys and time.
import type { Drum, Instrument } from "../synth/instruments";

/** Semitones above the tonic. */
export const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  harmonic: [0, 2, 3, 5, 7, 8, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
};

/** MIDI numbers, around middle C. */
const TONICS = {
  A: 57,
  Bb: 58,
  B: 59,
  C: 60,
  Db: 61,
  D: 62,
  Eb: 63,
  E: 64,
  F: 65,
  Gb: 66,
  G: 67,
  Ab: 68,
};

/** Time is counted in steps, which are sixteenth notes. */
export const METRES = {
  "4/4": { bar: 16, beat: 4 },
  "3/4": { bar: 12, beat: 4 },
  "6/8": { bar: 12, beat: 6 },
};

export const BARS_A_SECTION = 8;

/** Eight bars, written as `notation.ts` reads them. */
export interface Strain {
  chords: string;
  melody: string;
}

export interface Theme {
  tonic: keyof typeof TONICS;
  mode: keyof typeof MODES;
  metre: keyof typeof METRES;
  /** Quarter notes a minute. */
  tempo: number;
  /** How much longer the first eighth of each beat is: 0.33 is a full shuffle. */
  swing?: number;
  hasSevenths?: boolean;
  /** A fight's theme never thins out, and each fight starts it at the top of a section. */
  isFight?: boolean;
  strains: readonly [Strain, ...Strain[]];
  lead: Instrument;
  second: Instrument;
  pad?: Instrument;
  /** One bar: 1, 3, 5 and 8 are the chord's own degrees, and `>` leads to the next chord. */
  bass: readonly [Instrument, string];
  /** One bar: `x` strikes the chord, and 1 to 6 climb through its notes. */
  comping: readonly [Instrument, string];
  /** One bar each: `x` is loud and `o` is soft. */
  drums: Partial<Record<Drum, string>>;
  /** Rolls into the next section. */
  fill?: Drum;
  /** How much of the sound is its echo, from 0 to 1. */
  echo: number;
  /** Decibels that bring it to the others' loudness. */
  trim: number;
}

export const wrap = (value: number, size: number) => ((value % size) + size) % size;

/** The MIDI number of a degree. 0 is the tonic, and 7 the tonic above it. */
export function pitchOf({ tonic, mode }: Pick<Theme, "tonic" | "mode">, degree: number): number {
  return TONICS[tonic] + 12 * Math.floor(degree / 7) + (MODES[mode][wrap(degree, 7)] ?? 0);
}

export const hertz = (pitch: number) => 440 * 2 ** ((pitch - 69) / 12);

export function secondsAt({ tempo, swing = 0 }: Theme, step: number): number {
  const late = swing * (2 - Math.abs((step % 4) - 2));
  return ((step + late) * 15) / tempo;
}
