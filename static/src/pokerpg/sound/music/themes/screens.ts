// The themes of the screens around the game.
import type { Theme } from "../theme";

export const SCREEN_THEMES = {
  /** A march, for setting out and for a journey won. */
  title: {
    tonic: "D",
    mode: "major",
    metre: "4/4",
    tempo: 116,
    strains: [
      {
        chords: "1 5 6 3 4 1 25 1",
        melody: `1 - - 5, 1 2 3 5 | 5 - - 2 2 - - . | 6 - - 3 6 7 1' 6 | 5 - - - 3 - - .
               | 4 - - 6 1' - 6 4 | 5 - - 3 1 - 3 5 | 6 - 4 - 5 - 7, 2 | 1 - - - - - . .`,
      },
      {
        chords: "4 5 3 6 4 5 6 5",
        melody: `6 - - - 6 5 6 1' | 7 - - - 5 - - . | 5 - - - 5 3 5 7 | 1' - - - 6 - - .
               | 1' - - 6 4 - 6 1' | 2' - - 7 5 - 7 2' | 3' - - - 1' - 6 - | 2' - - - 7 - 5 .`,
      },
    ],
    lead: "horn",
    second: "flute",
    pad: "strings",
    bass: ["bass", "1--- ..1. 5--- 1->-"],
    comping: ["harp", "1-2- 3-4- 5-4- 3-2-"],
    drums: { kick: "x... .... x... ....", snare: ".... x... .... x.oo" },
    fill: "snare",
    echo: 0.25,
    trim: -2.5,
  },

  /** Slow and swung, to read by. */
  menu: {
    tonic: "F",
    mode: "major",
    metre: "4/4",
    tempo: 88,
    swing: 0.25,
    hasSevenths: true,
    strains: [
      {
        chords: "1 6 2 5 3 6 25 1",
        melody: `3 - 5 7 - - 5 . | 3 - - - . 1 2 3 | 4 - 6 1' - - 6 . | 5 - - - . . . .
               | 5 - 7 2' - - 7 . | 1' - - 6 - 5 3 . | 4 - 6 - 2 - 7, - | 1 - - - . . . .`,
      },
      {
        chords: "4 3 2 1 4 3 2 5",
        melody: `. 6 1' 6 3' - 1' - | 7 - - 5 - - . . | . 4 6 4 1' - 6 - | 5 - - 3 - - . .
               | . 6 1' 6 3' - 1' - | 2' - 7 - 5 - . . | 6 - 4 - 2 - 3 4 | 5 - - - - - . .`,
      },
    ],
    lead: "keys",
    second: "flute",
    bass: ["bass", "1--- --1. 5--- -->-"],
    comping: ["keys", "x--- --x- ---- ...."],
    drums: {
      kick: "o... .... ..o. ....",
      rim: ".... o... .... o...",
      shaker: "x.o. x.o. x.o. x.o.",
    },
    echo: 0.25,
    trim: -2,
  },

  /** A polka behind the counter. */
  shop: {
    tonic: "Bb",
    mode: "major",
    metre: "4/4",
    tempo: 126,
    swing: 0.15,
    strains: [
      {
        chords: "1 1 2 5 2 5 1 1",
        melody: `5 . 3 4 5 . 1' . | 1' 7 6 5 3 - . . | 4 . 2 3 4 . 6 . | 5 6 5 4 2 - . .
               | 6 . 4 5 6 . 2' . | 7 . 5 6 7 . 2' . | 1' 7 1' 5 3 . 5 . | 1 - . . . . . .`,
      },
      {
        chords: "4 1 5 1 4 1 2 5",
        melody: `6 - - 4 6 - 1' - | 5 - - 3 5 - . . | 2 3 4 5 7 - 5 4 | 3 - 5 - 1 - . .
               | 6 - - 4 6 - 1' - | 3' - - 1' 5 - . . | 4 5 6 1' 2' - 1' 6 | 5 . 7 . 5 . . .`,
      },
    ],
    lead: "marimba",
    second: "reed",
    bass: ["bass", "1-.. .... 5-.. ...."],
    comping: ["guitar", ".... x-.. .... x-.."],
    drums: { kick: "o... .... o... ....", rim: ".... x... .... x.o." },
    echo: 0.12,
    trim: -1,
  },

  /** The Saga's own waltz, wherever people live. */
  village: {
    tonic: "F",
    mode: "major",
    metre: "3/4",
    tempo: 108,
    strains: [
      {
        chords: "1 1 4 1 6 2 5 1",
        melody: `1 - 3 - 5 - | 5 - - 6 5 3 | 4 - 6 - 1' - | 5 - - - . .
               | 6 - - 7 1' 6 | 4 - - 3 2 4 | 5 - 2 - 7, - | 1 - - - . .`,
      },
      {
        chords: "4 1 2 6 4 1 5 5",
        melody: `1' - - 7 6 - | 5 - 3 - 5 - | 6 - - 5 4 - | 3 - 1 - 3 -
               | 4 - 6 - 1' - | 3' - - 2' 1' - | 2' - 7 - 6 7 | 5 - - - . .`,
      },
    ],
    lead: "reed",
    second: "flute",
    bass: ["bass", "1--- .... ...."],
    comping: ["guitar", ".... x--. x--."],
    drums: { shaker: ".... o... o.o." },
    echo: 0.22,
    trim: -0.5,
  },

  /** For a journey that ends short of its goal. */
  farewell: {
    tonic: "A",
    mode: "minor",
    metre: "4/4",
    tempo: 66,
    strains: [
      {
        chords: "1 6 3 7 4 1 45 1",
        melody: `5 - - - 3 - 2 1 | 3 - - - 1 - . . | 5 - - - 7 - 6 5 | 4 - - - 2 - . .
               | 4 - - - 6 - 5 4 | 3 - - - 5 - 3 1 | 4 - 1 - 2 - 7, - | 1 - - - - - . .`,
      },
      {
        chords: "6 7 3 6 4 7 3 5",
        melody: `1 - - 3 6 - 1' - | 7 - - - 4 - . . | 3 - - 5 7 - 3' - | 1' - - - 6 - . .
               | 6 - - 5 4 - 6 - | 7 - - 6 4 - 2 - | 3 - - - 5 - - - | 2 - - - - - . .`,
      },
    ],
    lead: "flute",
    second: "keys",
    pad: "strings",
    bass: ["bass", "1--- ---- ---- ----"],
    comping: ["keys", "1-2- 3-4- ---- 3---"],
    drums: {},
    echo: 0.4,
    trim: -2,
  },
} satisfies Record<string, Theme>;
