// Whether this browser accepts personalised ads. Until it says so, it does not.
import { signal } from "@preact/signals";
import { SaveSlot } from "../arcade/storage";

export type Answer = "granted" | "denied";

const KEY = "fliperama.ad-consent";
const slot = new SaveSlot<Answer>({
  key: KEY,
  parse(data) {
    if (data === "granted" || data === "denied") return data;
    throw new TypeError("Not an answer.");
  },
});

/** Undefined until the question is answered. */
export const answer = signal(slot.load().value);

export function giveAnswer(given: Answer): void {
  answer.value = given;
  slot.save(given);
}

addEventListener("storage", ({ key }) => {
  if (key === KEY || key === null) answer.value = slot.load().value;
});
