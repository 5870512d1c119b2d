// Fetches the dock for a desktop's window only. A phone never loads it.
import { computed, signal } from "@preact/signals";
import { doWithout } from "../connection/failures";

const desktop = matchMedia("(width >= 900px) and (height >= 500px)");
const isDesktop = signal(desktop.matches);
const loaded = signal<typeof import("./Dock") | null>(null);

/** Null on a phone, and where the fetch failed: the panels are then one under the other. */
export const dock = computed(() => (isDesktop.value ? loaded.value : null));

/** True until the first fetch ends, so that a journey is not laid out twice. */
export const isDockOnItsWay = signal(desktop.matches);

async function follow(): Promise<void> {
  isDesktop.value = desktop.matches;
  try {
    if (desktop.matches) loaded.value ??= await import("./Dock");
  } catch (error) {
    doWithout(error);
  } finally {
    isDockOnItsWay.value = false;
  }
}

desktop.addEventListener("change", follow);
follow();
