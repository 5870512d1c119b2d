// Picks the screen for the moment of the run.

import { TEXTS } from "../texts";
import { Cockpit } from "./Cockpit";
import { Ending } from "./Ending";
import { Tool } from "./parts";
import { RouteMap } from "./RouteMap";
import { ReportWarning } from "./reporting";
import { Station } from "./Station";
import { type StartProps, Title } from "./Title";

export function App(props: StartProps) {
  const { toast, warnings } = props.session;
  return (
    <>
      <Screen {...props} />
      <div class="messages">
        <div role="status">{toast && <p class="toast">{toast.text}</p>}</div>
        {warnings.map((warning, index) => (
          <div key={warning} class="toast warning" role="alert">
            {warning}
            <ReportWarning session={props.session} told={warning} />
            <Tool icon="close" label={TEXTS.close} onClick={() => warnings.splice(index, 1)} />
          </div>
        ))}
      </div>
    </>
  );
}

function Screen(props: StartProps) {
  const { session } = props;
  if (session.isAtTitle) return <Title {...props} />;
  if (session.isOnStretch || session.curtain > 0) return <Cockpit session={session} />;
  if (session.run.phase === "map") return <RouteMap session={session} />;
  if (session.run.phase === "station") return <Station session={session} />;
  return <Ending {...props} />;
}
