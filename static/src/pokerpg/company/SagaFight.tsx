// A Saga's battle, on one screen: the field, the log and the party's commands.
import { TakerContext, useJourney } from "../journey/context";
import { LogPanel } from "../panels/LogPanel";
import { KeepsClassic } from "../parts/Sprite";
import { journeyText } from "../text/journey";
import type { BattleView, CompanyView } from "../views";
import { Battlefield } from "./Battlefield";
import { Commands } from "./Commands";
import { FightDrawers } from "./FightDrawers";
import { useRound } from "./round";
import "./fight.css";

const takeFocus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

export function SagaFight({ battle, company }: { battle: BattleView; company: CompanyView }) {
  const { session, player } = useJourney();
  const round = useRound(company, battle.scene.turn);
  return (
    <TakerContext.Provider value={{ take: round.take, player }}>
      <KeepsClassic.Provider value={true}>
        <main class="saga-fight" data-phase="battle">
          <Battlefield title={battle.title} company={company} round={round} />
          <LogPanel />
          <section
            ref={takeFocus}
            class="commands"
            tabIndex={-1}
            aria-label={journeyText.actions}
            aria-busy={player.isPlaying.value || session.connection.isWaiting.value}
          >
            <Commands round={round} />
            <FightDrawers battle={battle} company={company} round={round} />
          </section>
        </main>
      </KeepsClassic.Provider>
    </TakerContext.Provider>
  );
}
