// The frame of every screen outside a journey: the way back, shortcuts to the others, the title.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addresses } from "../addresses";
import { useFetched } from "../connection/useFetched";
import { back } from "../navigation";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { TopBar } from "../parts/TopBar";
import { useKeys } from "../parts/useKeys";
import { useTitle } from "../parts/useTitle";
import { Loading, Trouble } from "../parts/Waiting";
import { ReportButton } from "../reporting/ReportButton";
import { commonText } from "../text/common";
import { hubText } from "../text/hub";
import { TutorialButton } from "../tour/doors";
import { SiteLinks } from "./SiteLinks";
import { HUB_SCREENS, type HubScreen } from "./screens";
import "./hub.css";

export function Hub({ slug, parts, screen }: { slug: string; parts: string[]; screen: HubScreen }) {
  const { data: Screen, failure } = useFetched(screen.load);
  const leave = () => back(addresses.start);
  const bar = useRef<HTMLElement>(null);
  useKeys({ escape: leave });
  useTitle(screen.title);
  useLayoutEffect(() => {
    const current = bar.current?.querySelector("[aria-current]");
    current?.scrollIntoView({ inline: "center", block: "nearest" });
  }, []);

  return (
    <>
      <TopBar>
        <button
          type="button"
          class="button quiet top-bar-end"
          aria-keyshortcuts="Escape"
          onClick={leave}
        >
          <Icon name="back" />
          {commonText.back}
        </button>
      </TopBar>
      <nav ref={bar} class="hub-bar always-dark" aria-label={hubText.shortcuts}>
        <Link to={addresses.start}>{hubText.journeys}</Link>
        <Shortcuts current={slug} />
      </nav>
      <main class="hub">
        <h1>{screen.title}</h1>
        {/* A browser remembers a script that failed, so only a new page can try again. */}
        {failure && <Trouble text={hubText.unreachable} onRetry={() => location.reload()} />}
        {Screen ? <Screen parts={parts} /> : !failure && <Loading />}
      </main>
      <footer>
        <SiteLinks />
      </footer>
    </>
  );
}

/** The ways into the hub, for the title screen and a journey's menu. */
export function HubLinks() {
  return (
    <nav class="hub-links" aria-label={hubText.shortcuts}>
      <Shortcuts class="button" />
      <TutorialButton />
      <ReportButton />
    </nav>
  );
}

function Shortcuts({ current, ...rest }: { current?: string; class?: string }) {
  const listed = Object.entries(HUB_SCREENS).filter(([, screen]) => !screen.isUnlisted);
  return (
    <>
      {listed.map(([slug, { title, Badge }]) => (
        <Link key={slug} to={addresses.hub(slug)} isCurrent={slug === current} {...rest}>
          {title}
          {Badge && <Badge />}
        </Link>
      ))}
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
