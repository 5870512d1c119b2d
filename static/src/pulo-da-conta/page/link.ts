// The address that a teacher shares, as in ?conta=multiplicacao&de=2&ate=5&treino=1.
import type { Lesson } from "../rules/questions";
import { OPERATIONS, type Operation, type Ranges } from "../rules/tuning";

const SLUGS: Record<Operation, string> = {
  addition: "soma",
  subtraction: "subtracao",
  multiplication: "multiplicacao",
  division: "divisao",
};

export interface Choice extends Lesson {
  isPractice: boolean;
}

export function defaultChoice(ranges: Ranges): Choice {
  const { low, high } = ranges.addition;
  return { operation: "addition", low, high, isPractice: false };
}

export function isAllowed({ operation, low, high }: Lesson, ranges: Ranges): boolean {
  const areWhole = Number.isInteger(low) && Number.isInteger(high);
  return areWhole && 1 <= low && low < high && high <= ranges[operation].limit;
}

/** Null for a bad link. Parameters that are not ours, which messaging apps add, are ignored. */
export function choiceFrom(search: string, ranges: Ranges): Choice | null {
  const query = new URLSearchParams(search);
  const typed = query.get("conta") ?? SLUGS.addition;
  const slug = typed.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const operation = OPERATIONS.find((one) => SLUGS[one] === slug);
  const practice = query.get("treino") ?? "0";
  if (!operation || !["0", "1"].includes(practice)) return null;
  const low = Number(query.get("de") ?? ranges[operation].low);
  const high = Number(query.get("ate") ?? ranges[operation].high);
  const choice = { operation, low, high, isPractice: practice === "1" };
  return isAllowed(choice, ranges) ? choice : null;
}

/** Spells the range out, so that a link means the same after staff change the defaults. */
export function searchFor({ operation, low, high, isPractice }: Choice): string {
  return `?conta=${SLUGS[operation]}&de=${low}&ate=${high}${isPractice ? "&treino=1" : ""}`;
}
