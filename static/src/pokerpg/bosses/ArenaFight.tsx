// A fight in the Arena: the stage, and the choice for each Pokémon in turn.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Backdrop } from "../backdrops/Backdrop";
import { TargetChoice } from "../battle/BattleControls";
import { BattleDetails } from "../battle/BattleDetails";
import { MoveKeys, moveShortcuts } from "../battle/MoveKey";
import { TakerContext } from "../journey/context";
import { LogPanel } from "../panels/LogPanel";
import { Confirmation, Dialog } from "../parts/Dialog";
import { useKeys } from "../parts/useKeys";
import { ReplayContext } from "../playback/context";
import { PlaybackControls } from "../playback/PlaybackControls";
import { useSoundtrack } from "../sound/gate";
import { BattleScene } from "../stage/BattleScene";
import { Caption } from "../stage/StageView";
import { arenaText as text } from "../text/bosses";
import { battleText, journeyText } from "../text/journey";
import type { MoveButton } from "../views";
import { ArenaSession } from "./ArenaSession";
import type { ArenaRound, ArenaTurn } from "./requests";
import { SupplyList } from "./SupplyList";
import "./arena.css";

export function ArenaFight({ first, onLeave }: { first: ArenaRound; onLeave: () => void }) {
  const [session] = useState(() => new ArenaSession(first));
  const { player } = session;
  const { title, biome, turn, has_won, log } = player.view.value;
  const { scene } = player.stage.value;
  const isPlaying = player.isPlaying.value;
  useSoundtrack(player.stage, biome);
  useEffect(() => () => player.stop(), [player]);
  useLayoutEffect(() => scrollTo(0, 0), []);
  const verdict = log.slice(log.findLastIndex(({ tone }) => tone !== "great") + 1);

  return (
    <TakerContext.Provider value={session}>
      <ReplayContext.Provider value={player}>
        <div class="arena-fight">
          <div class="stage always-dark" data-biome={biome}>
            <div class="stage-picture">
              <Backdrop biome={biome} />
              {scene && <BattleScene scene={scene} title={title} />}
            </div>
            <Caption lines={player.log.value} />
            <PlaybackControls player={player} />
          </div>
          <section
            class="controls"
            aria-label={journeyText.actions}
            aria-busy={isPlaying || session.isWaiting.value}
          >
            {turn ? (
              <Choices session={session} turn={turn} />
            ) : (
              <div class="card preparation">
                <h2>{has_won ? text.won : text.lost}</h2>
                {verdict.map((line) => (
                  <p key={line.text}>{line.text}</p>
                ))}
                <button type="button" class="button primary large" onClick={onLeave}>
                  {text.leave}
                </button>
              </div>
            )}
          </section>
          <LogPanel />
        </div>
      </ReplayContext.Provider>
    </TakerContext.Provider>
  );
}

function Choices({ session, turn }: { session: ArenaSession; turn: ArenaTurn }) {
  const [open, setOpen] = useState<"items" | "details" | "giveUp" | MoveButton | null>(null);
  const close = () => setOpen(null);
  const { title, scene } = session.player.view.value;
  const choose = (button: MoveButton) => {
    const [only, another] = button.aims;
    if (another) setOpen(button);
    else if (only) session.take(only.offer);
  };
  const show = (what: typeof open) => () => {
    session.player.skip();
    setOpen(what);
  };
  useKeys({
    ...moveShortcuts(turn.moves, choose),
    m: show("items"),
    d: show("details"),
  });

  return (
    <>
      <p class="arena-turn">
        <strong>{text.turnOf(turn.name)}</strong>
        <small class="soft">{turn.orders.join(" · ")}</small>
      </p>
      <MoveKeys moves={turn.moves} onChoose={choose} />
      <div class="button-row">
        <button type="button" class="button" aria-keyshortcuts="M" onClick={show("items")}>
          {text.items}
        </button>
        <button type="button" class="button" aria-keyshortcuts="D" onClick={show("details")}>
          {battleText.details}
        </button>
        {turn.orders.length > 0 ? (
          <button type="button" class="button" onClick={() => session.send({ kind: "take_back" })}>
            {text.takeBack}
          </button>
        ) : (
          <button type="button" class="button" onClick={show("giveUp")}>
            {text.giveUp}
          </button>
        )}
      </div>
      {open === "items" && <Supplies turn={turn} onClose={close} />}
      {open === "details" && (
        <BattleDetails
          battle={{ title, scene, moves: turn.moves, swaps: turn.swaps }}
          onClose={close}
        />
      )}
      {open === "giveUp" && (
        <Confirmation
          title={text.giveUpTitle}
          text={text.giveUpText}
          action={text.giveUp}
          onConfirm={() => session.send({ kind: "give_up" })}
          onClose={close}
        />
      )}
      {open && typeof open === "object" && <TargetChoice button={open} onClose={close} />}
    </>
  );
}

function Supplies({ turn, onClose }: { turn: ArenaTurn; onClose: () => void }) {
  const { name, supplies, revives_left } = turn;
  return (
    <Dialog title={text.items} onClose={onClose}>
      <p class="soft">{supplies.length > 0 ? text.itemsRule(name, revives_left) : text.noItems}</p>
      <SupplyList supplies={supplies} onTaken={onClose} />
    </Dialog>
  );
}
