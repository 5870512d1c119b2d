// The themes of fights. A route lends them its tonic, and nothing else.
import type { Theme } from "../theme";

export const FIGHT_THEMES = {
  /** Running eighths under a rising call. */
  battle: {
    tonic: "E",
    mode: "minor",
    metre: "4/4",
    tempo: 156,
    isFight: true,
    strains: [
      {
        chords: "1 1 6 7 1 1 67 1",
        melody: `1 - 5, 1 3 - 1 3 | 5 - - 4 3 4 2 - | 1 - 6, 1 3 - 1 3 | 4 - - 3 2 3 7, -
               | 1 - 5, 1 3 - 1 3 | 5 - - 7 1' - 7 5 | 6 - 3 6 7 - 4 7 | 1' - - - . 5 43 2`,
      },
      {
        chords: "4 7 3 6 4 7 5 5",
        melody: `6 - - - - 5 4 6 | 7 - - 4 - - 2 - | 5 - - - - 4 3 5 | 6 - - 3 - - 1 -
               | 4 - 6 - 1' - 6 1' | 2' - - 7 - - 2' - | 5 . 5 . 7 . 2' . | 5 67 2' 7 5 - . .`,
      },
      {
        chords: "6 7 1 1 6 7 3 5",
        melody: `1' - - 6 - - 3 - | 2' - - 7 - - 4 - | 3' - 2' 1' 5 - - - | . 5 4 5 3 4 2 3
               | 1' - - 6 - - 3 - | 2' - - 7 - - 2' - | 3' - - - 7 - 5 - | 2' - 7 - 5 - 2 -`,
      },
    ],
    lead: "pulse",
    second: "horn",
    pad: "strings",
    bass: ["buzz", "1-1- 8-1- 1-8- 1->-"],
    comping: ["guitar", "x-.. ..x- .... x-.."],
    drums: {
      kick: "x... ..o. x... ....",
      snare: ".... x... .... x...",
      hat: "x.o. x.o. x.o. x.oo",
    },
    fill: "snare",
    echo: 0.12,
    trim: -1.5,
  },

  /** A gallop, in the harmonic minor. */
  boss: {
    tonic: "C",
    mode: "harmonic",
    metre: "4/4",
    tempo: 168,
    isFight: true,
    strains: [
      {
        chords: "1 1 6 5 1 1 4 5",
        melody: `1 . 1 . 1 2 3 1 | 5 - - 6 5 - 3 - | 6 . 6 . 6 5 6 1' | 7 - - 6 5 - 2 -
               | 1' . 1' . 1' 7 1' 5 | 3' - - 2' 1' - 5 - | 6 - 4 6 1' - 6 4 | 5 - 7 - 2' - 7 .`,
      },
      {
        chords: "4 1 5 1 6 4 5 5",
        melody: `4 - - - - - 6 - | 5 - - - 3 - 1 - | 2 - - - - - 5 - | 3 - - - 1 - . .
               | 6 - - - 1' - 3' - | 4' - - - 1' - 6 - | 5 6 7 1' 2' 1' 7 6 | 5 . 5 . 5 - . .`,
      },
      {
        chords: "1 6 1 6 4 5 6 5",
        melody: `5, - 1 - 3 - 21 7, | 1 - - - 6, - . . | 1 - 3 - 5 - 43 2 | 3 - - - 1 - . .
               | 4 - 6 - 1' - 65 4 | 7 - - - 5 - . . | 1' - - 6 - - 3' - | 2' - - 7 - - 5 -`,
      },
    ],
    lead: "horn",
    second: "pulse",
    pad: "choir",
    bass: ["buzz", "1-11 1-11 1-11 8-5-"],
    comping: ["harp", "4-3- 2-4- 3-2- 5-4-"],
    drums: {
      kick: "x... ..x. x... ..o.",
      snare: ".... x... .... x...",
      tom: "x... .... ..o. ...o",
      hat: "o.o. o.o. o.o. o.o.",
    },
    fill: "tom",
    echo: 0.2,
    trim: -3,
  },
} satisfies Record<string, Theme>;
