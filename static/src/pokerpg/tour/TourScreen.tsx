// The tutorial: a journey's own screen, with a balloon over it.
import { useSignal } from "@preact/signals";
import { useCallback, useState } from "preact/hooks";
import { TOUR } from "../addresses";
import type { Connect } from "../connection/connection";
import { useJourney } from "../journey/context";
import { JourneyScreen } from "../journey/JourneyScreen";
import { tourText } from "../text/tour";
import { Balloon } from "./Balloon";
import { TourConnection, type TourView } from "./TourConnection";
import { leaveTour, timesStarted, visit } from "./visit";

export function TourScreen({ part }: { part: string }) {
  const latest = useSignal<TourView | null>(null);
  const connect: Connect = useCallback(
    (_, listener) =>
      new TourConnection(listener, (tour) => {
        latest.value = tour;
      }),
    [latest],
  );
  return (
    <JourneyScreen key={timesStarted.value} id={TOUR} part={part} connect={connect}>
      {latest.value && <Guide tour={latest.value} />}
    </JourneyScreen>
  );
}

function Guide({ tour: { hints, hint_count: count } }: { tour: TourView }) {
  const { player } = useJourney();
  const [read, setRead] = useState(0);
  const hint = hints.find(({ number }) => number > read);
  if (!hint || player.isPlaying.value) return null;
  const farewell = visit.cameFrom ? tourText.leave : tourText.create;
  const isLast = hint.number === count;
  return (
    <Balloon key={hint.number} hint={hint} count={count}>
      {!hint.is_task && (
        <button
          type="button"
          class="button primary"
          onClick={isLast ? leaveTour : () => setRead(hint.number)}
        >
          {isLast ? farewell : tourText.next}
        </button>
      )}
    </Balloon>
  );
}
