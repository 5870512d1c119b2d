// The top bar inside a journey: where you are, whether it is saved, the wallet and the menu.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { AccountLink } from "../account/Badges";
import { addresses, TOUR } from "../addresses";
import { Menu } from "../hub/Menu";
import { Tools } from "../hub/Tools";
import { LinkState } from "../offline/LinkState";
import { Confirmation } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { TopBar } from "../parts/TopBar";
import { SandboxBanner } from "../reporting/SandboxBanner";
import { money } from "../text/common";
import { connectionText } from "../text/connection";
import { journeyText } from "../text/journey";
import { testingText } from "../text/testing";
import { SkipTour } from "../tour/doors";
import { useJourney } from "./context";
import { Refusals } from "./OfferButton";

export function JourneyBar({ children }: { children?: ComponentChildren }) {
  const { session, player, take } = useJourney();
  const [isEnding, setEnding] = useState(false);
  const view = player.view.value;
  const status = session.connection.status.value;
  const isSaving = status === "online" && session.connection.isWaiting.value;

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
      {children}
      <Tools isInBar />
      {session.copyOf && <SandboxBanner report={session.copyOf} />}
      <Menu onOpen={() => player.skip()}>
        {(close) => (
          <>
            <Link to={addresses.creation} class="button">
              <Icon name="plus" />
              {journeyText.putAside}
            </Link>
            <button
              type="button"
              class="button danger"
              disabled={view.end_journey.refusal !== null}
              onClick={() => {
                close();
                setEnding(true);
              }}
            >
              <Icon name="flag" />
              {journeyText.end}
            </button>
            <Refusals offers={[view.end_journey]} />
          </>
        )}
      </Menu>
      {isEnding && (
        <Confirmation
          title={journeyText.endTitle}
          text={journeyText.endText}
          action={journeyText.endAction}
          onConfirm={() => take(view.end_journey)}
          onClose={() => setEnding(false)}
        />
      )}
    </TopBar>
  );
}
