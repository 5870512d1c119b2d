// Makes any section of a theme's endless piece: the same seed and number give the same notes.
import { Random } from "../../../common/arcade/random";
import type { Drum, Instrument } from "../synth/instruments";
import { readChords, readMelody, readPattern, type Span, type Tone } from "./notation";
import { BARS_A_SECTION, METRES, pitchOf, type Theme, wrap } from "./theme";
import { answers, developed, doubling, type Harmony, ornamented, rootAt } from "./variations";

export type Part = "lead" | "second" | "comping" | "pad" | "bass" | "drums";

export type Note = Span & { part: Part; strength: number } & (
    | { instrument: Instrument; pitch: number }
    | { drum: Drum }
  );

type Treatment =
  | "plain"
  | "answered"
  | "doubled"
  | "ornamented"
  | "developed"
  /** The second voice has the tune, with no drums. */
  | "hushed"
  /** The band alone, so that the ear rests from the tune. */
  | "interlude";

/** Which strain each section of a lap plays, for themes of two strains and of three. */
const TWO_STRAINS = [0, 0, 1, 0, 1, 1];
const THREE_STRAINS = [0, 1, 2, 0, 2, 1];
const FIRST_LAP: Treatment[] = ["plain", "answered", "plain", "doubled", "developed", "ornamented"];
const FULL: Treatment[] = ["answered", "doubled", "ornamented", "developed"];
export const SECTIONS_A_LAP = FIRST_LAP.length;

/** The lowest note of each part's one octave. Folding chords into it leads their voices by step. */
const BASS_FLOOR = 38;
const CHORD_FLOOR = 52;
const BASS_DEGREES: Record<string, number> = { 1: 0, 3: 2, 5: 4, 8: 7 };

const fold = (pitch: number, floor: number) => floor + wrap(pitch - floor, 12);

/** The first lap states the tunes. Each later one treats them in an order of its own. */
function treatmentOf(theme: Theme, seed: number, section: number): Treatment {
  const lap = Math.floor(section / SECTIONS_A_LAP);
  const rests: Treatment[] = theme.isFight ? ["plain", "developed"] : ["hushed", "interlude"];
  const order = lap === 0 ? FIRST_LAP : new Random(seed - lap).shuffled([...FULL, ...rests]);
  return order[section % SECTIONS_A_LAP] ?? "plain";
}

export function compose(theme: Theme, seed: number, section: number): Note[] {
  const dice = new Random(new Random(seed + section).seed());
  const { strains } = theme;
  const order = strains.length > 2 ? THREE_STRAINS : TWO_STRAINS;
  const strain = strains[order[section % SECTIONS_A_LAP] ?? 0] ?? strains[0];
  const metre = METRES[theme.metre];
  const harmony = { ...metre, chords: readChords(strain.chords, metre.bar) };
  const treatment = treatmentOf(theme, seed, section);

  const written = readMelody(strain.melody, metre.bar);
  const { lead, second } = voices(theme, treatment, written, harmony, dice);
  const tune = [...lead, ...second];
  const isSwapped = section >= SECTIONS_A_LAP && dice.chance(0.3);
  const [first, other] =
    isSwapped || treatment === "hushed" ? [theme.second, theme.lead] : [theme.lead, theme.second];
  const sung = (part: Part, instrument: Instrument, tones: Tone[]): Note[] =>
    tones.map(({ at, steps, degree }) => {
      const strength = at % metre.beat === 0 ? 1 : 0.85;
      return { part, instrument, at, steps, strength, pitch: pitchOf(theme, degree) };
    });

  const notes = [
    ...sung("lead", first, lead),
    ...sung("second", other, second),
    ...bassLine(theme, harmony),
    ...comping(theme, harmony, tune),
    ...(section === 0 && !theme.isFight ? [] : pad(theme, harmony)),
    ...(treatment === "hushed" ? [] : drums(theme, harmony, dice)),
  ];
  return notes
    .map((note) => ({ ...note, strength: note.strength * dice.between(0.9, 1) }))
    .sort((one, next) => one.at - next.at);
}

function voices(theme: Theme, treatment: Treatment, tune: Tone[], harmony: Harmony, dice: Random) {
  switch (treatment) {
    case "plain":
    case "hushed":
      return { lead: tune, second: [] };
    case "answered":
      return { lead: tune, second: answers(tune, harmony, dice) };
    case "doubled":
      return { lead: tune, second: doubling(tune, harmony) };
    case "ornamented":
      return { lead: ornamented(tune, dice), second: [] };
    case "developed": {
      const source = readMelody(dice.pick(theme.strains).melody, harmony.bar);
      const lead = developed(source, tune, harmony, dice);
      return { lead, second: answers(lead, harmony, dice) };
    }
    case "interlude":
      return { lead: [], second: answers(harmony.chords, harmony, dice) };
  }
}

/** A pattern in every bar. No note of it outlasts its chord. */
function throughout(pattern: string, { bar, chords }: Harmony) {
  const signs = readPattern(pattern, bar);
  return Array.from({ length: BARS_A_SECTION }, (_, place) =>
    signs.map(({ sign, at: within, steps }) => {
      const at = within + place * bar;
      const change = chords.find((chord) => chord.at > at)?.at ?? Number.POSITIVE_INFINITY;
      return { sign, at, steps: Math.min(steps, change - at) };
    }),
  ).flat();
}

function bassLine(theme: Theme, harmony: Harmony): Note[] {
  const [instrument, pattern] = theme.bass;
  return throughout(pattern, harmony).map(({ sign, at, steps }) => {
    const [now, next] = [rootAt(harmony, at), rootAt(harmony, at + steps)];
    const isLeading = sign === ">" && next !== now;
    const root = isLeading ? next : now;
    const isNewChord = harmony.chords.some((chord) => chord.at === at);
    const above = isLeading ? -1 : isNewChord ? 0 : (BASS_DEGREES[sign] ?? 4);
    const interval = pitchOf(theme, root + above) - pitchOf(theme, root);
    const pitch = fold(pitchOf(theme, root), BASS_FLOOR) + interval;
    return { part: "bass", instrument, at, steps, pitch, strength: above === 0 ? 1 : 0.8 };
  });
}

function voicing(theme: Theme, root: number, hasSeventh: boolean): number[] {
  return [0, 2, 4, ...(hasSeventh ? [6] : [])]
    .map((above) => fold(pitchOf(theme, root + above), CHORD_FLOOR))
    .sort((low, high) => low - high);
}

function comping(theme: Theme, harmony: Harmony, tune: Tone[]): Note[] {
  const [instrument, pattern] = theme.comping;
  return throughout(pattern, harmony).flatMap(({ sign, at, steps }) => {
    const root = rootAt(harmony, at);
    // A seventh would grate on a tune that rests on the root, a step above it.
    const restsOnRoot = tune.some(
      (tone) =>
        tone.steps >= 4 &&
        wrap(tone.degree, 7) === root &&
        tone.at < at + steps &&
        at < tone.at + tone.steps,
    );
    const chord = voicing(theme, root, Boolean(theme.hasSevenths) && !restsOnRoot);
    const ladder = [...chord, ...chord.map((pitch) => pitch + 12)];
    const pitches = sign === "x" ? chord : ladder.slice(Number(sign) - 1, Number(sign));
    const strength = (at % harmony.beat === 0 ? 1 : 0.8) / Math.sqrt(pitches.length);
    return pitches.map(
      (pitch): Note => ({ part: "comping", instrument, at, steps, pitch, strength }),
    );
  });
}

function pad(theme: Theme, { chords }: Harmony): Note[] {
  const instrument = theme.pad;
  if (!instrument) return [];
  return chords.flatMap(({ at, steps, degree }) =>
    voicing(theme, degree, false).map(
      (pitch): Note => ({ part: "pad", instrument, at, steps, pitch, strength: 0.6 }),
    ),
  );
}

function drums(theme: Theme, harmony: Harmony, dice: Random): Note[] {
  const beats = Object.entries(theme.drums).flatMap(([drum, pattern]) =>
    throughout(pattern, harmony).map(
      ({ sign, at }): Note => ({
        part: "drums",
        drum: drum as Drum,
        at,
        steps: 1,
        strength: sign === "x" ? 1 : 0.5,
      }),
    ),
  );
  const drum = theme.fill;
  if (!drum) return beats;
  const length = dice.pick([4, 4, 6]);
  const from = BARS_A_SECTION * harmony.bar - length;
  const roll = Array.from({ length }, (_, step): Note => {
    const strength = 0.4 + (0.6 * step) / length;
    return { part: "drums", drum, at: from + step, steps: 1, strength };
  });
  return [...beats.filter(({ at }) => at < from), ...roll];
}
