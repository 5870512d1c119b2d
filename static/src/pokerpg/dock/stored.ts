// The arrangement that this browser keeps, the same in all its tabs.
import { signal } from "@preact/signals";
import { SaveSlot } from "../../common/arcade/storage";
import { type Arrangement, parseArrangement, STANDARD } from "./arrangement";

const KEY = "pokerpg.panels";
const slot = new SaveSlot({ key: KEY, parse: parseArrangement });
const read = () => slot.load().value ?? STANDARD;

export const arrangement = signal(read());

export function arrange(next: Arrangement): void {
  arrangement.value = next;
  slot.save(next);
}

addEventListener("storage", ({ key }) => {
  if (key === KEY || key === null) arrangement.value = read();
});
