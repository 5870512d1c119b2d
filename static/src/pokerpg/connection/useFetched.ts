// Loads something when a component appears, and again on request.
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { isNotLoaded } from "../../common/faults/kinds";
import { doWithout, explain } from "./failures";

interface Fetched<Data> {
  data?: Data;
  failure?: string;
  needsNewPage?: boolean;
}

export function useFetched<Data>(fetch: () => Promise<Data>) {
  const [{ data, failure, needsNewPage }, setFetched] = useState<Fetched<Data>>({});
  const load = useCallback(() => {
    fetch().then(
      (data) => setFetched({ data }),
      (error) => setFetched({ failure: explain(error), needsNewPage: isNotLoaded(error) }),
    );
  }, [fetch]);
  useLayoutEffect(load, [load]);
  // A browser remembers a script that failed, so only a new page can try again.
  return { data, failure, reload: needsNewPage ? reloadPage : load };
}

/** For what a screen can do without, and so has no place to say why it is missing. */
export function useOptional<Data>(fetch: () => Promise<Data>) {
  const [data, setData] = useState<Data | undefined>(undefined);
  const reload = useCallback(() => {
    fetch().then((fetched) => setData(() => fetched), doWithout);
  }, [fetch]);
  useLayoutEffect(reload, [reload]);
  return { data, reload };
}

const reloadPage = () => location.reload();
