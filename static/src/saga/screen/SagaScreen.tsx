// A Saga outside its battles: the map fills the screen, and all else lies over it.
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useJourney } from "../../pokerpg/journey/context";
import { Ending } from "../../pokerpg/journey/Ending";
import { Question } from "../../pokerpg/journey/Question";
import { Hatching } from "../../pokerpg/nest/Hatching";
import { Loading, Trouble } from "../../pokerpg/parts/Waiting";
import { Shop } from "../../pokerpg/shop/Shop";
import { StageView } from "../../pokerpg/stage/StageView";
import { journeyText } from "../../pokerpg/text/journey";
import type { JourneyView } from "../../pokerpg/views";
import type { SagaView } from "../play/views";
import type { Referee } from "../play/Walker";
import { Captions } from "./Captions";
import { useChart } from "./charts";
import { Drawers } from "./Drawers";
import { useNews } from "./news";
import { Talk } from "./Talk";
import { ChapterCard, Epilogue } from "./TitleCards";
import { World } from "./World";
import "./screen.css";

export function SagaScreen({ saga }: { saga: SagaView }) {
  const { session, player, take } = useJourney();
  const view = player.view.value;
  const { chart, failure, reload } = useChart(session.id, saga.map_key);
  const isFresh = saga.chapter.number === 1 && (saga.talk?.page ?? Infinity) <= 1;
  const [isNewChapter, markChapter] = useNews("chapter", String(saga.chapter.number), isFresh);
  const [isNewEnding, markEnding] = useNews("ending", saga.epilogue?.ending ?? "", true);
  const hasCard = saga.epilogue ? isNewEnding : isNewChapter && !view.ending;

  const latest = useRef({ saga, hasCard });
  latest.current = { saga, hasCard };
  const referee = useMemo<Referee>(
    () => ({
      view: () => player.view.peek().saga ?? latest.current.saga,
      isBusy: () => session.connection.isWaiting.peek() || player.isPlaying.peek(),
      canWalk() {
        const { phase, nest } = player.view.peek();
        return phase === "exploring" && !nest.reveal && !latest.current.hasCard;
      },
      send: (command) => take({ command, refusal: null }),
    }),
    [session, player],
  );

  return (
    <main class="saga" data-phase={view.phase}>
      {chart && (
        <World
          chart={chart}
          referee={referee}
          party={view.party.map(({ look }) => look)}
          isWalking={referee.canWalk()}
        >
          {(walker) =>
            !hasCard && (
              <>
                {!view.ending && !view.nest.reveal && <Captions saga={saga} />}
                {!view.ending && <Drawers saga={saga} walker={walker} />}
                {saga.talk && <Talk talk={saga.talk} take={take} />}
              </>
            )
          }
        </World>
      )}
      {failure ? <Trouble text={failure} onRetry={reload} /> : !chart && <Loading />}
      {!hasCard && <Interlude view={view} />}
      {!hasCard && view.nest.reveal && <Hatching reveal={view.nest.reveal} />}
      {hasCard &&
        (saga.epilogue ? (
          <Epilogue epilogue={saga.epilogue} onRead={markEnding} />
        ) : (
          <ChapterCard chapter={saga.chapter} onRead={markChapter} />
        ))}
    </main>
  );
}

/** What the Saga shares with every other mode. */
function Interlude({ view }: { view: JourneyView }) {
  const { player } = useJourney();
  const isEvolving =
    player.isPlaying.value && player.cues.value.some(({ cue }) => cue.kind === "evolves");
  if (isEvolving)
    return (
      <Sheet>
        <StageView />
      </Sheet>
    );
  if (view.ending)
    return (
      <Sheet key="ending">
        <Ending ending={view.ending} view={view} />
      </Sheet>
    );
  if (view.question)
    return (
      <Sheet key={view.question.title}>
        <Question question={view.question} />
      </Sheet>
    );
  return (
    view.shop && (
      <Sheet key="shop">
        <Shop shop={view.shop} wallet={view.money} />
      </Sheet>
    )
  );
}

const takeFocus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

function Sheet({ children }: { children: ComponentChildren }) {
  const { session, player } = useJourney();
  return (
    <div class="interlude">
      <section
        ref={takeFocus}
        class="controls"
        tabIndex={-1}
        aria-label={journeyText.actions}
        aria-busy={player.isPlaying.value || session.connection.isWaiting.value}
      >
        {children}
      </section>
    </div>
  );
}
