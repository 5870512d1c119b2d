// Shows the screen that the address names.
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { describeError } from "../common/reports/launcher";
import { CreationScreen } from "./creation/CreationScreen";
import { Hub } from "./hub/Hub";
import { HUB_SCREENS } from "./hub/screens";
import { JourneyScreen } from "./journey/JourneyScreen";
import { screen } from "./navigation";
import { device } from "./offline/gate";
import { deferred } from "./parts/Deferred";
import { dismissNotice } from "./parts/notices";
import { Toast } from "./parts/Toast";
import { Trouble } from "./parts/Waiting";
import { ReportFault } from "./reporting/ReportButton";
import { InvitationsIfSignedIn, LazyRoom } from "./rooms/lazy";
import { StartScreen } from "./start/StartScreen";
import { commonText } from "./text/common";

const TourScreen = deferred(async () => (await import("./tour/TourScreen")).TourScreen);

export function App() {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const place = screen.value.name === "hub" ? screen.value.slug : screen.value.name;
  useLayoutEffect(() => {
    dismissNotice();
    scrollTo(0, 0);
  }, [place]);

  if (crash) {
    return (
      <Trouble text={commonText.crashed} onRetry={() => location.reload()}>
        <ReportFault error={describeError(crash)} />
      </Trouble>
    );
  }
  return (
    <>
      <CurrentScreen />
      <InvitationsIfSignedIn />
      {device.value && <device.value.Notices />}
      <Toast />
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
      if (!found) return <Trouble text={commonText.missing} />;
      return <Hub key={slug} parts={parts} screen={found} />;
    }
  }
}
