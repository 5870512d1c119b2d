// The themes of water, running or frozen.
import type { Theme } from "../theme";

export const WATER_THEMES = {
  /** A waltz over ripples. */
  lake: {
    tonic: "Bb",
    mode: "major",
    metre: "3/4",
    tempo: 96,
    hasSevenths: true,
    strains: [
      {
        chords: "1 3 4 1 2 6 4 5",
        melody: `5 - - - 3 5 | 7 - - - 5 - | 6 - - - 4 6 | 5 - - - . .
               | 4 - - - 2 4 | 3 - 6 - 1' - | 1' - 6 - 4 - | 2 - - - . .`,
      },
      {
        chords: "4 5 1 6 2 5 1 1",
        melody: `6 - 1' - 3' - | 2' - - - 7 - | 1' - 5 - 3 - | 6 - - - . .
               | 4 - 6 - 1' - | 7 - - 6 5 4 | 3 - - - 2 3 | 1 - - - . .`,
      },
    ],
    lead: "flute",
    second: "bell",
    pad: "strings",
    bass: ["bass", "1--- ---- 5---"],
    comping: ["harp", "1-2- 3-5- 4-3-"],
    drums: { shaker: ".... o... o..." },
    echo: 0.4,
    trim: -2.5,
  },

  /** A bossa nova. */
  beach: {
    tonic: "A",
    mode: "major",
    metre: "4/4",
    tempo: 128,
    hasSevenths: true,
    strains: [
      {
        chords: "1 1 2 2 5 5 1 1",
        melody: `5 - - 3 - - 5 6 | 7 - - 5 - - . . | 6 - - 4 - - 6 7 | 1' - - 6 - - . .
               | 7 - - 5 - - 2' 1' | 7 - 6 5 - 4 2 . | 3 - - 5 - - 2 3 | - - - - . . . .`,
      },
      {
        chords: "4 4 3 6 2 5 1 5",
        melody: `. 1' - 1' 6 - 1' - | 3' - - 1' - - . . | . 7 - 7 5 - 7 - | 1' - - 6 - - . .
               | . 6 - 6 4 - 6 - | 7 - - 2' - - 7 6 | 5 - - 3 - - . . | 2 - - 5 - - . .`,
      },
    ],
    lead: "flute",
    second: "keys",
    bass: ["bass", "1--- --1- 5--- --5-"],
    comping: ["guitar", "x--. x--. ..x- --.."],
    drums: {
      kick: "o... ..o. o... ..o.",
      rim: "x... ..x. .... x...",
      shaker: "x.o. x.o. x.o. x.o.",
    },
    echo: 0.2,
    trim: -1,
  },

  /** Long swells, between two major chords. */
  sea: {
    tonic: "F",
    mode: "lydian",
    metre: "6/8",
    tempo: 93,
    strains: [
      {
        chords: "1 2 1 2 6 3 2 1",
        melody: `3 - - 5 - 1' | 6 - - 4 - 2 | 3 - - 5 - 1' | 2' - - 6 - .
               | 1' - 7 6 - 3 | 5 - 6 7 - 5 | 6 - 5 4 - 2 | 3 - - - - .`,
      },
      {
        chords: "6 5 1 2 6 5 2 2",
        melody: `6 - - 1' - 3' | 2' - - 7 - 5 | 1' - 7 5 - 3 | 4 - - 6 - .
               | 6 - - 1' - 3' | 2' - 3' 2' - 7 | 6 - - 4 5 6 | 2' - - - - .`,
      },
    ],
    lead: "horn",
    second: "flute",
    pad: "choir",
    bass: ["bass", "1----- 5-----"],
    comping: ["harp", "123456 5-4-3-"],
    drums: { surf: "x..... ......", tom: "o..... ......" },
    echo: 0.42,
    trim: -2.5,
  },

  /** A lazy shuffle. */
  swamp: {
    tonic: "G",
    mode: "dorian",
    metre: "4/4",
    tempo: 86,
    swing: 0.33,
    strains: [
      {
        chords: "1 1 4 1 1 3 45 1",
        melody: `1 . 1 3 5 - 4 3 | 1 - . 7, 5, - . . | 4 . 4 6 1' - 6 4 | 5 - . 3 1 - . .
               | 1 . 1 3 5 - 7 5 | 7 - 5 4 3 - . . | 4 - 6 4 2 - 7, - | 1 - - . . . . .`,
      },
      {
        chords: "4 4 1 1 7 7 5 5",
        melody: `. 6 6 5 6 - 1' - | 6 - 4 - . . . . | . 5 5 4 5 - 7 - | 5 - 3 - . . . .
               | . 4 4 3 4 - 7 - | 2' - 7 - 4 - . . | 5 - 7 5 2 - 4 2 | 5, - - - . . . .`,
      },
    ],
    lead: "reed",
    second: "marimba",
    bass: ["bass", "1--. 3--. 5--. >--."],
    comping: ["guitar", ".... x-.. .... x-.."],
    drums: { kick: "x... .... ..o. ....", rim: ".... x... .... x...", drip: ".... .... .... ..o." },
    echo: 0.25,
    trim: -0.5,
  },

  /** A music box. */
  ice: {
    tonic: "B",
    mode: "minor",
    metre: "3/4",
    tempo: 90,
    strains: [
      {
        chords: "1 6 3 7 4 1 5 1",
        melody: `1' - 5 - 3 5 | 1' - 6 - 3 - | 7 - 5 - 3 5 | 4 - - - . .
               | 6 - 4 - 1 4 | 5 - 3 - 1 3 | 2 - 5 - 7, - | 1 - - - . .`,
      },
      {
        chords: "6 7 3 6 4 7 5 5",
        melody: `3' - - 2' 1' - | 2' - - 1' 7 - | 7 - 5 7 3' - | 1' - - - . .
               | 1' - - 7 6 - | 7 - - 6 4 - | 5 - 7 - 2' - | 5 - - - . .`,
      },
    ],
    lead: "bell",
    second: "flute",
    pad: "strings",
    bass: ["bass", "1--- ---- ----"],
    comping: ["keys", "..3- 4-5- 4---"],
    drums: { triangle: ".... .... o..." },
    echo: 0.5,
    trim: -1,
  },
} satisfies Record<string, Theme>;
