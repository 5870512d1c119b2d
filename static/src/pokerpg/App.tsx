// Shows the screen that the address names.
import { useErrorBoundary, useLayoutEffect, useMemo } from "preact/hooks";
import { addresses } from "./addresses";
import { explain } from "./connection/failures";
import { CreationScreen } from "./creation/CreationScreen";
import { BackBar } from "./hub/BackBar";
import { Hub } from "./hub/Hub";
import { HUB_SCREENS } from "./hub/screens";
import { JourneyScreen } from "./journey/JourneyScreen";
import { screen } from "./navigation";
import { device } from "./offline/gate";
import { deferred } from "./parts/Deferred";
import { dismissNotice } from "./parts/notices";
import { useTitle } from "./parts/useTitle";
import { Trouble } from "./parts/Waiting";
import { InvitationsIfSignedIn, LazyRoom } from "./rooms/lazy";
import { StartScreen } from "./start/StartScreen";
import { commonText } from "./text/common";

const TourScreen = deferred(async () => (await import("./tour/TourScreen")).TourScreen);

export function App() {
  const [crash, recover] = useErrorBoundary();
  const place = screen.value.name === "hub" ? screen.value.slug : screen.value.name;
  useLayoutEffect(() => {
    dismissNotice();
    scrollTo(0, 0);
    // What broke one screen need not break the next.
    return recover;
  }, [place]);

  if (crash) return <Crash error={crash} />;
  return (
    <>
      <CurrentScreen />
      <InvitationsIfSignedIn />
      {device.value && <device.value.Notices />}
    </>
  );
}

function Crash({ error }: { error: unknown }) {
  const told = useMemo(() => explain(error), [error]);
  return (
    <main>
      <Trouble text={told} onRetry={() => location.reload()} />
      <p class="waiting">
        <a href={addresses.start} class="button">
          {commonText.toStart}
        </a>
      </p>
    </main>
  );
}

function Missing() {
  useTitle(commonText.missingTitle);
  return (
    <>
      <BackBar>
        <h1 class="top-bar-title">{commonText.missingTitle}</h1>
      </BackBar>
      <main>
        <Trouble text={commonText.missing} />
      </main>
    </>
  );
}

function CurrentScreen() {
  const current = screen.value;
  switch (current.name) {
    case "start":
      return <StartScreen />;
    case "creation":
      return <CreationScreen />;
    case "tour":
      return <TourScreen part={current.part} />;
    case "room":
      return <LazyRoom key={current.code} code={current.code} />;
    case "journey":
      return <JourneyScreen key={current.id} id={current.id} part={current.part} />;
    case "hub": {
      const { slug, parts } = current;
      const found = Object.hasOwn(HUB_SCREENS, slug) && HUB_SCREENS[slug];
      if (!found) return <Missing />;
      return <Hub key={slug} parts={parts} screen={found} />;
    }
  }
}
