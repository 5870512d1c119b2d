// Shows the screen that the address names.
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { AccountScreen } from "./account/AccountScreen";
import { CreationScreen } from "./creation/CreationScreen";
import { JourneyScreen } from "./journey/JourneyScreen";
import { screen } from "./navigation";
import { dismissNotice } from "./parts/notices";
import { Toast } from "./parts/Toast";
import { Trouble } from "./parts/Waiting";
import { StartScreen } from "./start/StartScreen";
import { commonText } from "./text/common";

export function App() {
  const [crash] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => {
    dismissNotice();
    scrollTo(0, 0);
  }, [screen.value.name]);

  if (crash) return <Trouble text={commonText.crashed} onRetry={() => location.reload()} />;
  return (
    <>
      <CurrentScreen />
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
    case "account":
      return <AccountScreen />;
    case "journey":
      return <JourneyScreen key={current.id} id={current.id} part={current.part} />;
    case "missing":
      return <Trouble text={commonText.missing} />;
  }
}
