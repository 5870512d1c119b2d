// The Saga's screen, which only a Saga fetches.
import { useFetched } from "../connection/useFetched";
import { KeepsClassic } from "../parts/Sprite";
import { Loading, Trouble } from "../parts/Waiting";
import type { JourneyView } from "../views";

let loaded: typeof import("../../saga/screen/SagaScreen") | undefined;

async function load() {
  loaded = await import("../../saga/screen/SagaScreen");
  return loaded;
}

export function LazySaga({ saga }: { saga: NonNullable<JourneyView["saga"]> }) {
  const { data = loaded, failure, reload } = useFetched(load);
  if (data) {
    return (
      <KeepsClassic.Provider value={true}>
        <data.SagaScreen saga={saga} />
      </KeepsClassic.Provider>
    );
  }
  return <main>{failure ? <Trouble text={failure} onRetry={reload} /> : <Loading />}</main>;
}
