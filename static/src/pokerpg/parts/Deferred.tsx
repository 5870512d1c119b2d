// Screens and parts whose code is fetched when they first appear.
import type { ComponentType } from "preact";
import { useFetched } from "../connection/useFetched";
import { Loading, Trouble } from "./Waiting";

export function deferred<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  const preload = async () => {
    Loaded = await load();
    return Loaded;
  };
  function Deferred(props: Props) {
    const { failure, reload } = useFetched(preload);
    if (Loaded) return <Loaded {...props} />;
    return <main>{failure ? <Trouble text={failure} onRetry={reload} /> : <Loading />}</main>;
  }
  return Object.assign(Deferred, { preload });
}
