// Opens a journey, and lays out its screen.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { addresses, BAG_PART } from "../addresses";
import { Bag } from "../bag/Bag";
import { BattleControls } from "../battle/BattleControls";
import { SagaFight } from "../company/SagaFight";
import type { Connect } from "../connection/connection";
import { dock, isDockOnItsWay } from "../dock/gate";
import { Evolution } from "../effects/Evolution";
import { ExploreBar } from "../exploring/ExploreBar";
import { Surroundings } from "../exploring/Surroundings";
import { back, replace } from "../navigation";
import { Hatching } from "../nest/Hatching";
import { connectJourney } from "../offline/gate";
import { Dialog } from "../parts/Dialog";
import { TopBar } from "../parts/TopBar";
import { useTitle } from "../parts/useTitle";
import { Loading, Trouble } from "../parts/Waiting";
import { LazyLoanNotice } from "../rooms/lazy";
import { Shop } from "../shop/Shop";
import { useSoundtrack } from "../sound/gate";
import { StageView } from "../stage/StageView";
import { connectionText } from "../text/connection";
import { itemsText, journeyText } from "../text/journey";
import type { JourneyView, Phase } from "../views";
import { SessionContext, useJourney } from "./context";
import { Ending } from "./Ending";
import { JourneyBar } from "./JourneyBar";
import { LazySaga } from "./LazySaga";
import { panelsOf, StackedPanels } from "./panels";
import { Question } from "./Question";
import { Session } from "./Session";
import "./journey.css";

const PHASE_PARTS: Record<Phase, string> = {
  exploring: "",
  shopping: "loja",
  battle: "batalha",
  question: "escolha",
  talking: "conversa",
  ended: "fim",
};

interface JourneyScreenProps {
  id: string;
  part: string;
  connect?: Connect;
  /** Drawn over the journey, with its session at hand. */
  children?: ComponentChildren;
}

export function JourneyScreen({ id, part, connect, children }: JourneyScreenProps) {
  const session = useMemo(() => new Session(id, connect ?? connectJourney), [id]);
  useEffect(() => () => session.close(), [session]);

  const loss = session.loss.value;
  if (session.player.value && !loss && !isDockOnItsWay.value) {
    return (
      <SessionContext.Provider value={session}>
        <Journey part={part} />
        {children}
        <Evolution player={session.player.value} />
      </SessionContext.Provider>
    );
  }
  return (
    <>
      <TopBar />
      <main>
        {loss ? (
          <Trouble text={loss} />
        ) : (
          <Loading text={connectionText.status[session.connection.status.value]} />
        )}
      </main>
    </>
  );
}

function Journey({ part }: { part: string }) {
  const { session, player } = useJourney();
  const view = player.view.value;
  const isBagOpen = part === BAG_PART && !view.ending;
  const address = addresses.journey(session.id, PHASE_PARTS[view.phase]);
  const controls = useFreshPhase(view.phase);
  useSoundtrack(player.stage, view.place.biome, view);
  useTitle(view.saga?.map.label ?? view.place.name);
  useLayoutEffect(() => {
    if (!isBagOpen && location.pathname !== address) replace(address);
  });

  if (view.saga) {
    return (
      <>
        <JourneyBar />
        {view.battle?.company ? (
          <SagaFight battle={view.battle} company={view.battle.company} />
        ) : (
          <LazySaga saga={view.saga} />
        )}
      </>
    );
  }
  const Dock = dock.value;
  const panels = panelsOf(view);
  return (
    <>
      <JourneyBar>{Dock && <Dock.ResetButton />}</JourneyBar>
      <main class="journey" data-phase={view.phase} data-docked={Dock ? true : undefined}>
        <div class="journey-centre">
          {!view.shop && !view.ending && <StageView />}
          <section
            ref={controls}
            class="controls"
            tabIndex={-1}
            aria-label={journeyText.actions}
            aria-busy={player.isPlaying.value || session.connection.isWaiting.value}
          >
            <Controls view={view} />
          </section>
          {Dock ? (
            <Dock.Column id="centre" panels={panels} />
          ) : (
            <StackedPanels panels={panels} phase={view.phase} />
          )}
        </div>
        {Dock && <Dock.Sides panels={panels} />}
      </main>
      {view.nest.reveal && <Hatching reveal={view.nest.reveal} />}
      {isBagOpen && (
        <Dialog name={null} title={itemsText.bag} onClose={() => back(address)}>
          <Bag divisions={view.bag} onUsed={() => back(address)} />
        </Dialog>
      )}
    </>
  );
}

function Controls({ view }: { view: JourneyView }) {
  if (view.lent_to) return <LazyLoanNotice code={view.lent_to} />;
  if (view.ending) return <Ending ending={view.ending} view={view} />;
  if (view.question) return <Question key={view.question.title} question={view.question} />;
  if (view.shop) return <Shop shop={view.shop} wallet={view.money} />;
  if (view.battle) return <BattleControls battle={view.battle} />;
  return (
    <>
      <Surroundings routes={view.routes} place={view.place} />
      <ExploreBar place={view.place} />
    </>
  );
}

/** A new phase starts at the top of the page, and catches the focus that the old buttons drop. */
function useFreshPhase(phase: Phase) {
  const controls = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) controls.current?.focus({ preventScroll: true });
  }, [phase]);
  return controls;
}
