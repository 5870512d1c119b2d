// Loads something when a component appears, and again on request.
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { explain } from "./journeys";

interface Fetched<Data> {
  data?: Data;
  failure?: string;
}

export function useFetched<Data>(fetch: () => Promise<Data>) {
  const [fetched, setFetched] = useState<Fetched<Data>>({});
  const reload = useCallback(() => {
    fetch().then(
      (data) => setFetched({ data }),
      (error) => setFetched({ failure: explain(error) }),
    );
  }, [fetch]);
  useLayoutEffect(reload, [reload]);
  return { ...fetched, reload };
}
