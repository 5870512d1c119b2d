// Short sounds, which play over the music, and fanfares, which it makes way for.
import { readMelody } from "../music/notation";
import { hertz, pitchOf, type Theme } from "../music/theme";
import { INSTRUMENTS, type Instrument } from "./instruments";
import { decibels, type Layer } from "./layers";

/** One line of a tune in C, written as the themes are. */
function line(instrument: Instrument, eighth: number, tune: string, mode: Theme["mode"] = "major") {
  return readMelody(tune, 2 * tune.split(" ").length).flatMap(({ at, steps, degree }) =>
    INSTRUMENTS[instrument](hertz(pitchOf({ tonic: "C", mode }, degree)), (steps * eighth) / 2).map(
      (layer): Layer => ({ ...layer, delay: (at * eighth) / 2 }),
    ),
  );
}

/** `trim` is the decibels that bring it to the others' loudness. */
function mixed(trim: number, ...parts: (Layer | Layer[])[]): Layer[] {
  return parts.flat().map((layer) => ({ ...layer, gain: layer.gain * decibels(trim) }));
}

const slide = (from: number, to: number, hold: number): Layer => ({
  wave: "triangle",
  hz: [from, to],
  gain: 0.3,
  attack: 0.02,
  hold,
  fade: 0.2,
});

const swish = (from: number, to: number, attack: number): Layer => ({
  wave: "noise",
  filter: ["bandpass", [from, to], 2],
  gain: 0.6,
  attack,
  fade: 0.2,
});

export const EFFECTS = {
  /** Damage of no type. */
  harm: mixed(-4.5, {
    wave: "square",
    hz: [210, 90],
    filter: ["lowpass", 900],
    gain: 0.4,
    fade: 0.25,
  }),
  /** A second blow, after a hit that is critical or super effective. */
  impact: mixed(
    -5.5,
    {
      wave: "square",
      hz: [900, 110],
      filter: ["lowpass", 3000],
      gain: 0.3,
      delay: 0.08,
      fade: 0.35,
    },
    { ...swish(5000, 900, 0.004), delay: 0.08 },
  ),
  misses: mixed(0, swish(3000, 800, 0.06)),
  faints: mixed(-9, slide(560, 70, 0.35)),
  heals: mixed(-13.5, line("bell", 0.07, "1 3 5 1'")),
  status: mixed(-9, { ...slide(300, 240, 0.25), vibrato: [14, 250] }),
  stat_rises: mixed(-5.5, { ...slide(350, 1500, 0.22), flutter: 22 }),
  stat_falls: mixed(-5.5, { ...slide(1100, 220, 0.22), flutter: 22 }),
  transforms: mixed(-12.5, swish(300, 5000, 0.45), line("bell", 0.15, ". . . 1'5'")),
  finds: mixed(-14, line("marimba", 0.08, "5 1' 3'")),
  buys: mixed(-14, line("bell", 0.08, "6' 2''"), swish(6000, 5000, 0.004)),
  flies: mixed(-7.5, slide(500, 1300, 0.1), swish(900, 3000, 0.12)),
  shakes: mixed(-12, line("marimba", 0.11, "5, 3,")),
  holds: mixed(-7, line("pulse", 0.09, "5, 1,"), swish(2000, 2000, 0.004)),
  bursts: mixed(-16, swish(1500, 6000, 0.004), line("marimba", 0.05, "1 5 2' 6'")),
};

export const FANFARES = {
  victory: mixed(
    -9.5,
    line("horn", 0.11, "5 1' 3' - 2' 4' 7 2' 3' - - - - -"),
    line("horn", 0.11, "3 5 1' - 6 2' 5 7 1' - - - - -"),
    line("bass", 0.11, "1, - - - 4,, - 5,, - 1, - - - - -"),
  ),
  defeat: mixed(
    -8.5,
    line("reed", 0.2, "5 - 4 3 2 - 1 - - -", "minor"),
    line("bass", 0.2, "1, - 6,, - 5,, - 1, - - -", "minor"),
  ),
  level_up: mixed(
    -8,
    line("pulse", 0.07, "1 3 5 1' 6 2' 3' - - -"),
    line("bell", 0.07, ". . . . . . 1' - - -"),
  ),
  evolving: mixed(-11.5, line("harp", 0.2, "15 1'5 26 2'6 37 3'7 41' 4'1' 52' 5'2' 52' 5'2'")),
  evolved: mixed(
    -9.5,
    line("horn", 0.13, "1' - 5 1' 2' - 6 2' 3' - - - -"),
    line("flute", 0.13, "3 - 1 3 4 - 2 4 5 - - - -"),
    line("bass", 0.13, "1, - - - 2, - - - 1, - - - -"),
  ),
  hatched: mixed(
    -12,
    line("bell", 0.12, "3 5 3' - 2' 6 7 1' - -"),
    line("harp", 0.12, "1 . 5 . 4 . 5 3 - -"),
  ),
};

export type Effect = keyof typeof EFFECTS;
export type Fanfare = keyof typeof FANFARES;
