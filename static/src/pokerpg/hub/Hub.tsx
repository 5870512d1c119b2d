// The frame of every screen outside a journey: the way back, shortcuts to the others, the title.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addresses } from "../addresses";
import { Backdrop } from "../backdrops/Backdrop";
import { useFetched } from "../connection/useFetched";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { useTitle } from "../parts/useTitle";
import { Loading, Trouble } from "../parts/Waiting";
import { hubText } from "../text/hub";
import { BackBar } from "./BackBar";
import { Shortcuts } from "./Shortcuts";
import { SiteLinks } from "./SiteLinks";
import type { HubScreen } from "./screens";
import "./hub.css";

export function Hub({ parts, screen }: { parts: string[]; screen: HubScreen }) {
  const { data: Screen, failure, reload } = useFetched(screen.load);
  const bar = useRef<HTMLElement>(null);
  useTitle(screen.title);
  useLayoutEffect(() => {
    const current = bar.current?.querySelector("[aria-current]");
    current?.scrollIntoView({ inline: "center", block: "nearest" });
  }, []);

  return (
    <>
      <BackBar />
      <nav ref={bar} class="hub-bar always-dark" aria-label={hubText.shortcuts}>
        <Link to={addresses.start}>
          <Icon name="home" />
          {hubText.journeys}
        </Link>
        <Shortcuts />
      </nav>
      <main class="hub">
        <div class="hub-banner always-dark">
          <Backdrop biome={screen.biome} still />
          <Icon name={screen.icon} />
          <h1>{screen.title}</h1>
        </div>
        {failure && <Trouble text={failure} onRetry={reload} />}
        {Screen ? <Screen parts={parts} /> : !failure && <Loading />}
      </main>
      <footer>
        <SiteLinks />
      </footer>
    </>
  );
}

interface LoadedProps<Data> {
  /** Keep its identity between renders: a new function fetches again. */
  fetch: () => Promise<Data>;
  children: (data: Data, reload: () => void) => ComponentChildren;
}

/** Shows what a request brings, or the wait for it, or why it failed. */
export function Loaded<Data>({ fetch, children }: LoadedProps<Data>) {
  const { data, failure, reload } = useFetched(fetch);
  if (failure) return <Trouble text={failure} onRetry={reload} />;
  return data === undefined ? <Loading /> : children(data, reload);
}
