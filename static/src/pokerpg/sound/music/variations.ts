// Ways to vary a melody, and second voices for it. All of them keep to the scale and the chords.
import type { Random } from "../../../common/arcade/random";
import type { Tone } from "./notation";
import { BARS_A_SECTION, wrap } from "./theme";

export interface Harmony {
  chords: Tone[];
  /** Steps in a bar, and in a beat. */
  bar: number;
  beat: number;
}

const LOWEST = -3;
const HIGHEST = 10;
const SHIFTS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
/** The shortest pause in a melody that an answer fits into, in steps. */
const ROOM_TO_ANSWER = 8;

export function rootAt({ chords }: Harmony, step: number): number {
  return (chords.find(({ at, steps }) => step < at + steps) ?? chords[0])?.degree ?? 0;
}

export function isInChord(harmony: Harmony, { at, degree }: Omit<Tone, "steps">): boolean {
  return [0, 2, 4].includes(wrap(degree - rootAt(harmony, at), 7));
}

/** The first note of the chord from `degree` on, going up or down. */
function chordToneFrom(harmony: Harmony, at: number, degree: number, way: 1 | -1): number {
  return isInChord(harmony, { at, degree })
    ? degree
    : chordToneFrom(harmony, at, degree + way, way);
}

const isStressed = ({ beat }: Harmony, { at, steps }: Tone) => at % beat === 0 || steps >= 4;

/** Fills leaps of a third with the note between, and turns around some repeated notes. */
export function ornamented(melody: Tone[], dice: Random): Tone[] {
  return melody.flatMap((tone, place) => {
    const next = melody[place + 1];
    if (!next || next.at !== tone.at + tone.steps || tone.steps < 4) return [tone];
    const leap = next.degree - tone.degree;
    if (![-2, 0, 2].includes(leap) || !dice.chance(0.7)) return [tone];
    const steps = tone.steps > 4 ? 2 : dice.integer(1, 2);
    const degree = tone.degree + (leap / 2 || dice.pick([-1, 1]));
    return [
      { ...tone, steps: tone.steps - steps },
      { at: next.at - steps, steps, degree },
    ];
  });
}

/** A voice under the melody, in thirds where the chord allows. */
export function doubling(melody: Tone[], harmony: Harmony): Tone[] {
  return melody.map((tone) => {
    const third = tone.degree - 2;
    const degree = isStressed(harmony, tone) ? chordToneFrom(harmony, tone.at, third, -1) : third;
    return { ...tone, degree };
  });
}

/** A voice that runs through the chord wherever the melody pauses. */
export function answers(melody: Tone[], harmony: Harmony, dice: Random): Tone[] {
  return melody.flatMap((tone, place) => {
    const end = melody[place + 1]?.at ?? BARS_A_SECTION * harmony.bar;
    if (end - tone.at < ROOM_TO_ANSWER) return [];
    const way = tone.degree > 6 ? -1 : dice.pick([1, -1] as const);
    const run: Tone[] = [];
    let degree = tone.degree;
    for (let at = Math.max(tone.at + 4, end - 8); at + 2 <= end; at += 2) {
      const next = chordToneFrom(harmony, at, degree + way, way);
      const isOutOfRange = next < LOWEST || next > HIGHEST;
      degree = isOutOfRange ? chordToneFrom(harmony, at, degree - way, way > 0 ? -1 : 1) : next;
      run.push({ at, steps: 2, degree });
    }
    return run;
  });
}

/** A new melody: two bars of `source`, three times over wherever they suit, then `melody`'s close. */
export function developed(source: Tone[], melody: Tone[], harmony: Harmony, dice: Random): Tone[] {
  const length = 2 * harmony.bar;
  const from = dice.pick([0, 2]) * length;
  const motif = source.filter(({ at }) => at >= from && at < from + length);
  const pivot = motif[0]?.degree ?? 0;
  const made: Tone[] = [];
  for (const start of [0, length, 2 * length]) {
    const way = start > 0 && dice.chance(0.35) ? -1 : 1;
    const candidates = dice.shuffled(SHIFTS).map((shift) =>
      motif.map(({ at, steps, degree }) => ({
        at: at - from + start,
        steps: Math.min(steps, from + length - at),
        degree: pivot + shift + way * (degree - pivot),
      })),
    );
    const cost = (phrase: Tone[]) => awkwardness(phrase, made.at(-1)?.degree ?? pivot, harmony);
    const best = candidates.reduce((one, other) => (cost(other) < cost(one) ? other : one));
    made.push(...best.map((tone) => settled(tone, harmony)));
  }
  return [...made, ...melody.filter(({ at }) => at >= 3 * length)];
}

function awkwardness(phrase: Tone[], previous: number, harmony: Harmony): number {
  const clashes = phrase.filter((tone) => isStressed(harmony, tone) && !isInChord(harmony, tone));
  const strays = phrase.filter(({ degree }) => degree < LOWEST || degree > HIGHEST);
  const leap = Math.abs((phrase[0]?.degree ?? previous) - previous);
  return clashes.length + 5 * strays.length + Math.max(0, leap - 2) / 2;
}

function settled(tone: Tone, harmony: Harmony): Tone {
  if (!isStressed(harmony, tone) || isInChord(harmony, tone)) return tone;
  const isBelowChord = isInChord(harmony, { ...tone, degree: tone.degree + 1 });
  return { ...tone, degree: tone.degree + (isBelowChord ? 1 : -1) };
}
