// Copies a text, and says how it went.
import { commonText } from "../text/common";
import { notify } from "./notices";

export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(confirmation, "good");
  } catch {
    notify(commonText.copyFailed);
  }
}
