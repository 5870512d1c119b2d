import { describe, expect, test } from "vitest";
import { compose, type Note, SECTIONS_A_LAP } from "./compose";
import { readChords, readMelody, readPattern } from "./notation";
import { BARS_A_SECTION, METRES, MODES, pitchOf, secondsAt, type Theme, wrap } from "./theme";
import { THEMES } from "./tracks";
import { isInChord } from "./variations";

const LAPS = 10;
const SEED = 7;

const sections = (theme: Theme, seed = SEED) =>
  Array.from({ length: LAPS * SECTIONS_A_LAP }, (_, section) => compose(theme, seed, section));
const pitched = (notes: Note[]) => notes.filter((note) => "pitch" in note);
const tuneOf = (notes: Note[]) =>
  pitched(notes)
    .filter(({ part }) => part === "lead" || part === "second")
    .map(({ at, pitch, instrument }) => `${at} ${pitch} ${instrument}`)
    .join();

test("a melody is read with its holds, rests, octaves and sixteenths", () => {
  expect(readMelody("1 - 5, | -3' . 2", 6)).toEqual([
    { at: 0, steps: 4, degree: 0 },
    { at: 4, steps: 3, degree: -3 },
    { at: 7, steps: 1, degree: 9 },
    { at: 10, steps: 2, degree: 1 },
  ]);
});

test("a short bar and an unknown sign are refused", () => {
  expect(() => readMelody("1 2 3 | 1 2", 6)).toThrow('"1 2" does not fill a bar');
  expect(() => readMelody("1 2 9", 6)).toThrow('"9" is no degree');
  expect(() => readPattern("x... x..", 8)).toThrow("does not fill a bar");
});

test("swing delays the off-beat and leaves the beat", () => {
  const theme = { ...THEMES.menu, tempo: 60, swing: 1 / 3 };
  expect([0, 4, 8].map((step) => secondsAt(theme, step))).toEqual([0, 1, 2]);
  expect(secondsAt(theme, 2)).toBeCloseTo(2 / 3);
});

test("no two themes share a melody", () => {
  const melodies = Object.values(THEMES).flatMap(({ strains }) => strains.map((s) => s.melody));
  expect(new Set(melodies).size).toBe(melodies.length);
});

describe.each(Object.entries(THEMES))("%s", (_, theme) => {
  const { bar, beat } = METRES[theme.metre];
  const piece = sections(theme);
  const notes = piece.flat();

  test("is written in strains of eight bars, whose long notes belong to their chords", () => {
    for (const strain of theme.strains) {
      const harmony = { bar, beat, chords: readChords(strain.chords, bar) };
      expect(strain.chords.split(" ")).toHaveLength(BARS_A_SECTION);
      expect(strain.melody.split("|")).toHaveLength(BARS_A_SECTION);
      const isSeventh = (at: number, degree: number) =>
        (theme.hasSevenths || theme.mode === "mixolydian") &&
        isInChord(harmony, { at, degree: degree - 2 });
      const clashes = readMelody(strain.melody, bar).filter(
        ({ at, steps, degree }) =>
          steps > 4 && !isInChord(harmony, { at, degree }) && !isSeventh(at, degree),
      );
      expect(clashes).toEqual([]);
    }
  });

  test("has no diminished or augmented chord", () => {
    const roots = theme.strains.flatMap(({ chords }) => readChords(chords, bar));
    const fifths = roots.map(({ degree }) => pitchOf(theme, degree + 4) - pitchOf(theme, degree));
    expect(new Set(fifths)).toEqual(new Set([7]));
  });

  test("keeps to its key, its range and its bars, however it is varied", () => {
    const isInKey = (pitch: number) =>
      MODES[theme.mode].includes(wrap(pitch - pitchOf(theme, 0), 12));
    const isStray = (pitch: number) => !isInKey(pitch) || pitch < 36 || pitch > 90;
    expect(pitched(notes).filter(({ pitch }) => isStray(pitch))).toEqual([]);
    const end = BARS_A_SECTION * bar;
    expect(notes.filter(({ at, steps }) => at < 0 || steps <= 0 || at + steps > end)).toEqual([]);
  });

  test("is the same for one seed, and another for another", () => {
    expect(compose(theme, SEED, 17)).toEqual(piece[17]);
    expect(sections(theme, SEED + 100).map(tuneOf)).not.toEqual(piece.map(tuneOf));
  });

  test("never plays a lap twice in ten, and most of its sections are new", () => {
    const tunes = piece.map(tuneOf);
    const laps = Array.from({ length: LAPS }, (_, lap) =>
      tunes.slice(lap * SECTIONS_A_LAP, (lap + 1) * SECTIONS_A_LAP).join("|"),
    );
    expect(new Set(laps).size).toBe(LAPS);
    expect(new Set(tunes).size).toBeGreaterThan(tunes.length / 2);
  });
});
