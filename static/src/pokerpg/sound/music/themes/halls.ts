// The themes of places that are built, or hollowed out.
import type { Theme } from "../theme";

export const HALL_THEMES = {
  /** A few notes, and drops of water. */
  cave: {
    tonic: "Db",
    mode: "minor",
    metre: "4/4",
    tempo: 74,
    strains: [
      {
        chords: "1 1 6 6 4 4 5 1",
        melody: `5 - . 1 3 - . . | 2 3 1 - - - . . | 6 - . 1 3 - . . | 4 3 1 - - - . .
               | 4 - . 6 1' - . . | 7 6 4 - - - . . | 5 - . 2 7, - 2 - | 1 - - - . . . .`,
      },
      {
        chords: "3 7 4 1 6 3 4 5",
        melody: `7 - - - 5 - 3 - | 4 - - - 2 - . . | 6 - - - 4 - 1 - | 3 - - - - - . .
               | 1' - - - 6 - 3 - | 5 - - - 7 - . . | 6 - 4 - 1 - 4 - | 2 - - - - - . .`,
      },
    ],
    lead: "marimba",
    second: "bell",
    pad: "choir",
    bass: ["bass", "1--- ---- .... 5-.."],
    comping: ["harp", "1--- ..3- ---- ...."],
    drums: { drip: ".... ...x .... .o..", tom: "o... .... .... ...." },
    echo: 0.6,
    trim: -0.5,
  },

  /** Machines keeping time. */
  power_plant: {
    tonic: "Gb",
    mode: "minor",
    metre: "4/4",
    tempo: 122,
    strains: [
      {
        chords: "1 1 6 7 1 1 4 5",
        melody: `1 . 1 5 . 3 . 1 | 5 . 4 3 . 2 3 . | 1 . 1 6 . 3 . 1 | 2 . 4 7 . 4 2 .
               | 1 . 1 5 . 3 . 1 | 5 . 7 1' . 7 5 . | 6 . 4 1 . 4 6 . | 5 - - 2 - - 7, .`,
      },
      {
        chords: "6 7 1 3 6 7 5 5",
        melody: `1' - - - - - 6 1' | 2' - - 7 - - 4 - | 5 - - - - - 3 5 | 7 - - 5 - - 3 -
               | 6 - - 1' - - 3' - | 2' - - 7 - - 2' - | 5 57 2' 7 5 57 2' 7 | 5 - - - . . . .`,
      },
    ],
    lead: "pulse",
    second: "keys",
    bass: ["buzz", "1.8. 1.8. 1.8. 1.8."],
    comping: ["marimba", "1.32 .31. 4.32 .31."],
    drums: { kick: "x... x... x... x...", hat: "..x. ..x. ..x. ..xo", rim: ".... x... .... x..." },
    fill: "snare",
    echo: 0.18,
    trim: -1.5,
  },

  /** A choro on a street corner. */
  city: {
    tonic: "C",
    mode: "major",
    metre: "4/4",
    tempo: 100,
    hasSevenths: true,
    strains: [
      {
        chords: "1 3 4 5 1 6 25 1",
        melody: `5 35 -6 5 1' - 5 3 | 7 57 -1' 7 5 - . . | 6 46 -7 6 1' - 6 4 | 5 65 43 2 5 - . .
               | 5 35 -6 5 1' - 2' 3' | 1' 61' -7 6 3 - . 3 | 4 6 2' 1' 7 5 4 2 | 1 - 3 1 . . . .`,
      },
      {
        chords: "6 2 5 1 4 2 5 5",
        melody: `3 - 6 1' - 7 6 - | 4 - - 2 - - . . | 2 - 5 7 - 6 5 - | 3 - - 1 - - . .
               | 1 - 4 6 - 1' 3' - | 2' - 1' 6 - 4 6 - | 7 67 -1' 2' 7 - 5 - | 5 . 5 . . . . .`,
      },
    ],
    lead: "flute",
    second: "reed",
    bass: ["bass", "1--1 5--. 1--1 5->-"],
    comping: ["guitar", ".x-x ..x- .x-x ..x-"],
    drums: { tom: "o... x... o... x...", shaker: "xoox xoox xoox xoox" },
    echo: 0.15,
    trim: -1,
  },

  /** A procession, long after the last one. */
  ruins: {
    tonic: "Ab",
    mode: "harmonic",
    metre: "4/4",
    tempo: 76,
    strains: [
      {
        chords: "1 4 5 1 6 4 5 5",
        melody: `5 - - - 3 2 1 - | 4 - - 5 6 - - . | 5 - - 4 2 - 7, - | 1 - 2 - 3 - - .
               | 6 - - - 1' 7 6 - | 4 - - 5 6 - 4 - | 5 - 6 5 4 3 2 - | 7, - - - - - . .`,
      },
      {
        chords: "6 6 1 1 4 5 1 1",
        melody: `1' - - - 3' - 1' - | 6 - - - - - . . | 5 - - - 1' - 5 - | 3 - - - - - . .
               | 4 - 6 - 1' - 2' 1' | 7 - - - 5 - 4 2 | 3 - - 2 1 - 7, - | 1 - - - - - . .`,
      },
    ],
    lead: "harp",
    second: "reed",
    pad: "choir",
    bass: ["bass", "1--- ---- 5--- ----"],
    comping: ["guitar", "1--- 2--- 3--- 2---"],
    drums: { tom: "x... .... .... ..o.", triangle: ".... .... o... ...." },
    echo: 0.5,
    trim: -1.5,
  },

  /** A hymn with bells. */
  sanctuary: {
    tonic: "Eb",
    mode: "lydian",
    metre: "4/4",
    tempo: 68,
    strains: [
      {
        chords: "1 2 3 1 6 5 2 1",
        melody: `5 - - - 1' - 7 - | 6 - - - - - 4 - | 5 - - - 7 - 3' - | 1' - - - - - . .
               | 3' - - - 1' - 6 - | 7 - - - 2' - 5 - | 6 - - - 4 - 6 - | 5 - - - - - . .`,
      },
      {
        chords: "6 3 1 5 6 3 2 2",
        melody: `1 - 3 - 6 - - - | 7 - 5 - 3 - - . | 3 - 5 - 1' - - - | 2' - 7 - 5 - - .
               | 6 - 1' - 3' - - - | 3' - 2' - 7 - 5 - | 6 - - - 2' - - - | 6 - - - - - . .`,
      },
    ],
    lead: "bell",
    second: "flute",
    pad: "choir",
    bass: ["bass", "1--- ---- ---- ----"],
    comping: ["harp", "1-2- 3-4- 5-6- 5-4-"],
    drums: { triangle: "o... .... .... ...." },
    echo: 0.6,
    trim: -1,
  },
} satisfies Record<string, Theme>;
