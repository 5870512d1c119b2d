// The career's parts of other screens, fetched after those screens are up.
import { useFetched } from "../connection/useFetched";

const loadUnlocks = async () => (await import("./Unlocks")).UnlocksTeaser;
const loadLegacy = async () => (await import("./Legacy")).Legacy;

export function LazyUnlocks() {
  const { data: Teaser } = useFetched(loadUnlocks);
  return Teaser ? <Teaser /> : null;
}

export function LazyLegacy({ journey }: { journey: string }) {
  const { data: Legacy } = useFetched(loadLegacy);
  return Legacy ? <Legacy journey={journey} /> : null;
}
