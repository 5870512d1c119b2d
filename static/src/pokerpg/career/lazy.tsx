// The career's parts of other screens, fetched after those screens are up.
import { useOptional } from "../connection/useFetched";

const loadUnlocks = async () => (await import("./Unlocks")).UnlocksTeaser;
const loadLegacy = async () => (await import("./Legacy")).Legacy;

export function LazyUnlocks() {
  const { data: Teaser } = useOptional(loadUnlocks);
  return Teaser ? <Teaser /> : null;
}

export function LazyLegacy({ journey }: { journey: string }) {
  const { data: Legacy } = useOptional(loadLegacy);
  return Legacy ? <Legacy journey={journey} /> : null;
}
