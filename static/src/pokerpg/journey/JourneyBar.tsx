// The top bar inside a journey: where you are, whether it is saved, the wallet and the menu.
import { useState } from "preact/hooks";
import { AccountLink } from "../account/Badges";
import { addresses, TOUR } from "../addresses";
import { HubLinks } from "../hub/Hub";
import { LinkState } from "../offline/LinkState";
import { Confirmation, Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { TopBar } from "../parts/TopBar";
import { ReportButton } from "../reporting/ReportButton";
import { SandboxBanner } from "../reporting/SandboxBanner";
import { money } from "../text/common";
import { connectionText } from "../text/connection";
import { journeyText } from "../text/journey";
import { testingText } from "../text/testing";
import { SkipTour } from "../tour/doors";
import { useJourney } from "./context";
import { Refusals } from "./OfferButton";

export function JourneyBar() {
  const { session, player, take } = useJourney();
  const [open, setOpen] = useState<"menu" | "ending" | null>(null);
  const view = player.view.value;
  const status = session.connection.status.value;
  const isSaving = status === "online" && session.connection.isWaiting.value;
  const close = () => setOpen(null);
  const openMenu = () => {
    player.skip();
    setOpen("menu");
  };

  return (
    <TopBar>
      <h1 class="top-bar-title">
        {view.region.label} <span class="chip">{view.mode.label}</span>
      </h1>
      {view.is_test && <span class="chip chip-boss">{testingText.mark}</span>}
      {session.id === TOUR ? <SkipTour /> : <LinkState status={status} isSaving={isSaving} />}
      {["connecting", "reconnecting", "preparing"].includes(status) && (
        <p class="offline-banner" role="alert">
          {connectionText.status[status]}
        </p>
      )}
      <span class="wallet">
        <span class="visually-hidden">{journeyText.wallet} </span>
        {money(view.money)}
      </span>
      <AccountLink class="quiet top-bar-account" />
      <ReportButton isInBar />
      {session.copyOf && <SandboxBanner report={session.copyOf} />}
      <button type="button" class="button quiet" aria-label={journeyText.menu} onClick={openMenu}>
        <Icon name="menu" />
      </button>
      {open === "menu" && (
        <Dialog title={journeyText.menu} onClose={close}>
          <AccountLink />
          <HubLinks />
          <Link to={addresses.start} class="button">
            {journeyText.journeys}
          </Link>
          <Link to={addresses.creation} class="button">
            {journeyText.putAside}
          </Link>
          <a href="/" class="button">
            {journeyText.site}
          </a>
          <button
            type="button"
            class="button danger"
            disabled={view.end_journey.refusal !== null}
            onClick={() => setOpen("ending")}
          >
            <Icon name="flag" />
            {journeyText.end}
          </button>
          <Refusals offers={[view.end_journey]} />
        </Dialog>
      )}
      {open === "ending" && (
        <Confirmation
          title={journeyText.endTitle}
          text={journeyText.endText}
          action={journeyText.endAction}
          onConfirm={() => take(view.end_journey)}
          onClose={close}
        />
      )}
    </TopBar>
  );
}
