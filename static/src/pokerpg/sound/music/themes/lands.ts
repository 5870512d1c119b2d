// The themes of open country.
import type { Theme } from "../theme";

export const LAND_THEMES = {
  /** A whistled walking tune. */
  meadow: {
    tonic: "G",
    mode: "major",
    metre: "4/4",
    tempo: 112,
    strains: [
      {
        chords: "1 4 1 5 1 4 5 1",
        melody: `3 - 5 - 1' - 5 3 | 4 - 6 - 6 5 4 - | 3 - 5 3 1 - 2 3 | 2 - - - 5, - . .
               | 3 - 5 - 1' - 7 1' | 6 - 1' - 6 5 4 6 | 5 - 2 3 4 - 2 - | 1 - - - - - . .`,
      },
      {
        chords: "6 3 4 1 6 3 2 5",
        melody: `6 - - 7 1' - 6 - | 5 - - 3 3 - . . | 4 - - 5 6 - 4 - | 3 - - 1 1 - . .
               | 6 - - 7 1' - 3' - | 7 - - 5 5 - . 3 | 4 - 6 - 2' - 1' 6 | 5 - - - - - . .`,
      },
    ],
    lead: "flute",
    second: "marimba",
    pad: "strings",
    bass: ["bass", "1--- .... 5--- ..>-"],
    comping: ["guitar", "1-3- 2-3- 1-3- 2-4-"],
    drums: {
      kick: "o... .... o... ....",
      rim: ".... o... .... o...",
      shaker: "x.o. x.o. x.o. x.oo",
    },
    echo: 0.2,
    trim: -2,
  },

  /** A slow jig. */
  forest: {
    tonic: "E",
    mode: "dorian",
    metre: "6/8",
    tempo: 108,
    strains: [
      {
        chords: "1 7 1 4 1 7 35 1",
        melody: `1 - 2 3 - 5 | 4 - 2 7, - . | 1 - 2 3 4 5 | 6 - - 4 - .
               | 5 - 1' 1' 7 5 | 7 - 4 2 - 4 | 3 - 5 2 - 7, | 1 - - - - .`,
      },
      {
        chords: "3 7 4 1 3 7 4 5",
        melody: `7 - - 5 6 7 | 2' - - 7 - . | 1' - 6 4 5 6 | 5 - - 3 - .
               | 7 - - 5 6 7 | 2' - 3' 2' 1' 7 | 1' - 6 4 - 6 | 5 - - - - .`,
      },
    ],
    lead: "flute",
    second: "harp",
    pad: "strings",
    bass: ["bass", "1----- 5---.."],
    comping: ["harp", "1-2-3- 4-3-2-"],
    drums: { tom: "o..... ....o.", shaker: "x.o.o. x.o.o." },
    echo: 0.35,
    trim: -2,
  },

  /** Horn calls in open fifths. */
  mountain: {
    tonic: "D",
    mode: "mixolydian",
    metre: "4/4",
    tempo: 98,
    strains: [
      {
        chords: "1 7 4 1 1 7 45 1",
        melody: `1 - - - 5 - - 5 | 4 - 2 - 7, - - . | 1 - 4 - 6 - 5 4 | 5 - - - - - . .
               | 1 - - - 5 - - 1' | 7 - 4 - 2' - 1' 7 | 6 - 4 - 5 - 2 - | 1 - - - - - . .`,
      },
      {
        chords: "6 4 7 1 6 4 7 7",
        melody: `3 - 6 - 1' - - 6 | 1' - - - 4 - . . | 2 - 4 - 7 - - 4 | 5 - - - 3 - . .
               | 3 - 6 - 1' - 2' 3' | 1' - - - 6 - . 4 | 7 - - - 2' - 1' - | 7 - - - 4 - . .`,
      },
    ],
    lead: "horn",
    second: "flute",
    pad: "strings",
    bass: ["bass", "1--- --1- 5--- ----"],
    comping: ["harp", "1--- 3-4- ---- 3---"],
    drums: { tom: "x... ..o. x... ....", shaker: ".... o... .... o.o." },
    fill: "tom",
    echo: 0.42,
    trim: -2,
  },

  /** A baião: accordion, zabumba and triangle, in the sertão's mode. */
  desert: {
    tonic: "A",
    mode: "mixolydian",
    metre: "4/4",
    tempo: 164,
    strains: [
      {
        chords: "1 1 4 1 1 7 47 1",
        melody: `1 3 5 6 7 - - 5 | 7 6 5 3 5 - . . | 4 6 1' 6 4 - - 6 | 5 4 3 1 3 - . .
               | 1 3 5 6 7 - - 1' | 2' 1' 7 6 4 - . . | 6 5 4 6 4 3 2 7, | 1 - - 1 1 - . .`,
      },
      {
        chords: "4 4 1 1 7 7 4 1",
        melody: `1' - - 1' 1' 7 6 5 | 6 - - 4 - - . . | 5 - - 5 5 4 3 2 | 3 - - 1 - - . .
               | 7 - - 7 7 6 5 4 | 2 - 4 7 - - 2' - | 1' 7 6 5 4 - 2 - | 1 - - - - - . .`,
      },
    ],
    lead: "reed",
    second: "flute",
    bass: ["bass", "1--- --5- ---- 8-.."],
    comping: ["guitar", ".... x-.. ..x- ..x-"],
    drums: {
      tom: "x... ..x. .... ....",
      rim: ".... o... .... x...",
      triangle: "o.o. x... o.o. x...",
    },
    echo: 0.15,
    trim: -1,
  },

  /** Heavy drums, leaning on the flat second. */
  volcano: {
    tonic: "C",
    mode: "phrygian",
    metre: "4/4",
    tempo: 106,
    strains: [
      {
        chords: "1 2 1 7 1 2 32 1",
        melody: `1 - - 1 3 - 1 - | 2 - - 4 2 - . . | 1 - - 1 3 - 5 - | 4 - - 2 7, - . .
               | 5 - - 5 1' - 5 - | 6 - - 4 6 - 4 2 | 3 - 5 - 4 - 2 - | 1 - - - - - . .`,
      },
      {
        chords: "4 4 6 6 7 7 2 2",
        melody: `4 - - - 6 - 1' - | 1' 7 6 5 4 - . . | 6 - - - 1' - 3' - | 3' 2' 1' 7 6 - . .
               | 7 - - - 4 - 7 - | 2' - 1' - 7 - . . | 6 - - 4 6 - - 4 | 2 - - - - - . .`,
      },
    ],
    lead: "horn",
    second: "marimba",
    pad: "choir",
    bass: ["buzz", "1--- ..1- 1--- 5-1-"],
    comping: ["marimba", "1-.. 1-2- ..1- 3-2-"],
    drums: { kick: "x... .... x... ....", tom: "...o ..x. ...o x.o." },
    fill: "tom",
    echo: 0.28,
    trim: -2,
  },
} satisfies Record<string, Theme>;
