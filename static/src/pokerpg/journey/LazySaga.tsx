// The Saga's screen, which only a Saga fetches.
import { useFetched } from "../connection/useFetched";
import { Loading, Trouble } from "../parts/Waiting";
import type { JourneyView } from "../views";

let loaded: typeof import("../../saga/screen/SagaScreen") | undefined;

async function load() {
  loaded = await import("../../saga/screen/SagaScreen");
  return loaded;
}

export function LazySaga({ saga }: { saga: NonNullable<JourneyView["saga"]> }) {
  const { data = loaded, failure, reload } = useFetched(load);
  if (data) return <data.SagaScreen saga={saga} />;
  return <main>{failure ? <Trouble text={failure} onRetry={reload} /> : <Loading />}</main>;
}
