// The making of a journey. Every choice has a default, so that one tap is enough to begin.
import { useMemo, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { explain, fetchCreation, fetchJourneys, startJourney } from "../connection/journeys";
import { newId } from "../connection/stamp";
import { useFetched } from "../connection/useFetched";
import { back, replace } from "../navigation";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { notify } from "../parts/notices";
import { TopBar } from "../parts/TopBar";
import { useKeys } from "../parts/useKeys";
import { useTitle } from "../parts/useTitle";
import { Loading, Trouble } from "../parts/Waiting";
import { commonText } from "../text/common";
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
  const noRoom = useFetched(fetchJourneys).data?.no_room;
  const leave = () => back(addresses.start);
  useTitle(creationText.title);
  useKeys({ escape: leave });
  return (
    <>
      <TopBar>
        <h1 class="top-bar-title">{creationText.title}</h1>
        <button type="button" class="button quiet top-bar-end" onClick={leave}>
          <Icon name="back" />
          {commonText.back}
        </button>
      </TopBar>
      <main>
        {noRoom && (
          <div class="no-room card" role="alert">
            <p>{noRoom}</p>
            <Link to={addresses.start} class="button">
              {startText.toJourneys}
            </Link>
          </div>
        )}
        {data && <Creation view={data} />}
        {failure && <Trouble text={failure} onRetry={reload} />}
        {!data && !failure && <Loading />}
      </main>
    </>
  );
}

function Creation({ view }: { view: CreationView }) {
  const [picks, setPicks] = useState<Picks>({});
  const [isStarting, setStarting] = useState(false);
  const draft = draftOf(view, picks);
  // The same picks keep their id, so that trying again cannot start a second journey.
  const requestId = useMemo(newId, [picks]);
  const step = { view, draft, pick: (more: Picks) => setPicks({ ...picks, ...more }) };
  const name = draft.setup.nickname ?? draft.starter?.name;

  const begin = async (event: Event) => {
    event.preventDefault();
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
          <button type="submit" class="button primary large" disabled={isStarting}>
            <Icon name="play" />
            {isStarting ? creationText.beginning : creationText.begin(name)}
          </button>
        </div>
      </div>
    </form>
  );
}
