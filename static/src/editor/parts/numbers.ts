// Reads a whole number as Brazilians write it.

const WHOLE = /^(\d{1,10}|\d{1,3}(?:\.\d{3}){1,2})(?:,0{0,2})?$/;

/** Null if it is blank, and undefined if it is anything but a whole number. */
export function wholeNumber(typed: string): number | null | undefined {
  if (!typed.trim()) return null;
  const digits = WHOLE.exec(typed.trim())?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(".", ""));
}
