// Reads the few signs that the music is written in. In all of them `-` holds and `.` rests.

export interface Span {
  at: number;
  steps: number;
}

export interface Tone extends Span {
  /** From 0, the tonic. Of a chord, its root. */
  degree: number;
}

interface Sign extends Span {
  sign: string;
}

/** Signs that share a word share its time. */
function spread(words: string[], steps: number): Sign[] {
  return words.flatMap((word, place) => {
    const signs = word.match(/.[',]*/g) ?? [];
    const each = steps / signs.length;
    return signs.map((sign, within) => ({ sign, at: place * steps + within * each, steps: each }));
  });
}

function sounded(signs: Sign[]): Sign[] {
  const held: Sign[] = [];
  for (const each of signs) {
    const last = held.at(-1);
    if (each.sign === "-" && last) last.steps += each.steps;
    else held.push(each);
  }
  return held.filter(({ sign }) => sign !== ".");
}

function toneOf({ sign, at, steps }: Sign): Tone {
  if (!/^[1-7]('*|,*)$/.test(sign)) throw new SyntaxError(`"${sign}" is no degree of the scale`);
  const octaves = (sign.length - 1) * (sign.endsWith(",") ? -1 : 1);
  return { at, steps, degree: Number(sign[0]) - 1 + 7 * octaves };
}

const wordsOf = (text: string) => text.trim().split(/\s+/);

/** A word an eighth note: a degree, with `'` an octave up and `,` down. `|` ends a bar. */
export function readMelody(text: string, stepsABar: number): Tone[] {
  const bars = text.split("|").map(wordsOf);
  const odd = bars.find((words) => words.length * 2 !== stepsABar);
  if (odd) throw new SyntaxError(`"${odd.join(" ")}" does not fill a bar`);
  return sounded(spread(bars.flat(), 2)).map(toneOf);
}

/** A word a bar: the degree of each chord's root. */
export function readChords(text: string, stepsABar: number): Tone[] {
  return spread(wordsOf(text), stepsABar).map(toneOf);
}

/** One bar, a sign a step. Spaces are for the eye. */
export function readPattern(text: string, stepsABar: number): Sign[] {
  const signs = [...text.replaceAll(" ", "")];
  if (signs.length !== stepsABar) throw new SyntaxError(`"${text}" does not fill a bar`);
  return sounded(spread(signs, 1));
}
