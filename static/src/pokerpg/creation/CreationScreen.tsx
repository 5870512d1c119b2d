// The making of a journey. Every choice has a default, so that one tap is enough to begin.
import { useMemo, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { explain } from "../connection/failures";
import { fetchCreation, fetchJourneys, startJourney } from "../connection/journeys";
import { newId } from "../connection/stamp";
import { useFetched, useOptional } from "../connection/useFetched";
import { BackBar } from "../hub/BackBar";
import { replace } from "../navigation";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { notify } from "../parts/notices";
import { useTitle } from "../parts/useTitle";
import { Loading, Trouble } from "../parts/Waiting";
import { creationText, startText } from "../text/start";
import type { CreationView } from "../views";
import { CompanionsStep } from "./CompanionsStep";
import { DetailsStep } from "./DetailsStep";
import { draftOf, type Picks } from "./draft";
import { Preview } from "./Preview";
import { ModeStep, RegionStep, StarterStep } from "./steps";
import "./creation.css";

export function CreationScreen() {
  const { data, failure, reload } = useFetched(fetchCreation);
  const noRoom = useOptional(fetchJourneys).data?.no_room;
  useTitle(creationText.title);
  return (
    <>
      <BackBar>
        <h1 class="top-bar-title">{creationText.title}</h1>
      </BackBar>
      <main>
        {data && <Creation view={data} noRoom={noRoom} />}
        {failure && <Trouble text={failure} onRetry={reload} />}
        {!data && !failure && <Loading />}
      </main>
    </>
  );
}

interface CreationProps {
  view: CreationView;
  /** Why no other journey can be saved. */
  noRoom: string | null | undefined;
}

function Creation({ view, noRoom }: CreationProps) {
  const [picks, setPicks] = useState<Picks>({});
  const [isStarting, setStarting] = useState(false);
  const draft = draftOf(view, picks);
  // The same picks keep their id, so that trying again cannot start a second journey.
  const requestId = useMemo(newId, [picks]);
  const step = { view, draft, pick: (more: Picks) => setPicks({ ...picks, ...more }) };
  const name = draft.setup.nickname ?? draft.starter?.name;

  const begin = async (event: Event) => {
    event.preventDefault();
    if (noRoom) return notify(noRoom);
    setStarting(true);
    try {
      const { state } = await startJourney(requestId, draft.setup);
      replace(addresses.journey(state.journey));
    } catch (error) {
      notify(explain(error), "fault");
      setStarting(false);
    }
  };

  return (
    <form class="creation" onSubmit={begin}>
      <div class="creation-steps">
        <ModeStep {...step} />
        {draft.region && <RegionStep {...step} />}
        {draft.starter && <StarterStep {...step} />}
        {draft.mode.companions > 0 && <CompanionsStep {...step} />}
        <DetailsStep {...step} nickname={picks.nickname ?? ""} />
      </div>
      <div class="creation-outcome">
        <Preview draft={draft} />
        <div class="pinned-bar">
          {noRoom && (
            <div class="no-room" role="alert">
              <p id="no-room">{noRoom}</p>
              <Link to={addresses.start} class="button secondary">
                {startText.toJourneys}
              </Link>
            </div>
          )}
          <button
            type="submit"
            class="button primary large"
            disabled={isStarting}
            aria-disabled={Boolean(noRoom)}
            aria-describedby={noRoom ? "no-room" : undefined}
          >
            <Icon name="play" />
            {isStarting ? creationText.beginning : creationText.begin(name)}
          </button>
        </div>
      </div>
    </form>
  );
}
