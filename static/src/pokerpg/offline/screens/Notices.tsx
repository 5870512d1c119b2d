// What offline play has to say, over whichever screen is open.
import { addresses } from "../../addresses";
import { screen } from "../../navigation";
import { Dialog } from "../../parts/Dialog";
import { Link } from "../../parts/Link";
import { offlineText } from "../../text/offline";
import { isOwn } from "../formats";
import { forks } from "../kit";
import { LinkState } from "../LinkState";
import { isReachable } from "../network";
import { queued } from "../store";
import { dismissWarnings, isSyncing, warnings } from "../sync";
import { ForkDialog } from "./ForkDialog";
import "./offline.css";

export function Notices() {
  const [fork] = forks.value;
  const here = screen.value;
  const isInSettings = here.name === "hub" && here.slug === "offline";
  const isRejected = queued.value.some((kept) => kept.queue?.trouble && isOwn(kept));
  const isAway = isSyncing.value || !isReachable.value;
  return (
    <>
      {isRejected && !isInSettings && (
        <p class="offline-strip always-dark" role="alert">
          {offlineText.rejected} <Link to={addresses.hub("offline")}>{offlineText.details}</Link>
        </p>
      )}
      {isAway && here.name !== "journey" && (
        <p class="offline-pill always-dark">
          <LinkState status={isSyncing.value ? "syncing" : "offline"} />
        </p>
      )}
      {warnings.value.length > 0 ? (
        <Dialog title={offlineText.warningsTitle} onClose={dismissWarnings}>
          {warnings.value.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          <button type="button" class="button primary" onClick={dismissWarnings}>
            {offlineText.understood}
          </button>
        </Dialog>
      ) : (
        fork && <ForkDialog key={fork.second.card.id} fork={fork} />
      )}
    </>
  );
}
