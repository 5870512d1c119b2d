// A room's fight: the same stage as a journey's, the clock, and who has chosen.

import { useEffect, useState } from "preact/hooks";
import { Backdrop } from "../../backdrops/Backdrop";
import { LogPanel } from "../../panels/LogPanel";
import { Bar } from "../../parts/Bar";
import { PlaybackControls } from "../../playback/PlaybackControls";
import { useSoundtrack } from "../../sound/gate";
import { BattleScene } from "../../stage/BattleScene";
import { Caption, useTallness } from "../../stage/StageView";
import { roomText, fightText as text } from "../../text/rooms";
import { MemberDialog } from "../company/MemberDialog";
import { SeatInsignia } from "../company/SeatInsignia";
import { useRoom } from "../context";
import type { TurnView } from "../views";
import { Hands } from "./Hands";
import "./fight.css";

const TICK_MS = 250;

export function Fight() {
  const { turn } = useRoom().view;
  return (
    <>
      <div class="room-main">
        <Stage turn={turn} />
        {turn && <Hands turn={turn} />}
        <Players />
      </div>
      <div class="room-aside">
        <LogPanel />
      </div>
    </>
  );
}

/** The clock is part of it, and so stays in sight when a phone scrolls to the moves. */
function Stage({ turn }: { turn: TurnView | null }) {
  const { player } = useRoom().session;
  const { biome, title } = player.view.value.ring;
  const { scene } = player.stage.value;
  const { stage, isTall } = useTallness();
  useSoundtrack(player.stage, biome);
  return (
    <div ref={stage} class="stage always-dark" data-biome={biome} data-tall={isTall || undefined}>
      <div class="stage-picture">
        <Backdrop biome={biome} />
        {scene && <BattleScene scene={scene} title={title} />}
      </div>
      {turn && <Clock turn={turn} />}
      <Caption lines={player.log.value} />
      <PlaybackControls player={player} />
    </div>
  );
}

function Clock({ turn }: { turn: TurnView }) {
  const { session, view } = useRoom();
  const [now, setNow] = useState(performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { full } = turn.seconds;
  const left = Math.min(full, Math.max(0, Math.ceil((session.deadline.value - now) / 1000)));
  const count = (readiness: string) => view.members.filter((m) => m.readiness === readiness).length;
  return (
    <div class="turn-clock">
      <Bar kind="hp" label={text.clock} meter={{ value: left, full }} />
      <strong>{text.seconds(left)}</strong>
      <span class="soft">{text.tally(count("chosen"), count("chosen") + count("thinking"))}</span>
    </div>
  );
}

function Players() {
  const { view } = useRoom();
  const [openSeat, setOpenSeat] = useState<number | null>(null);
  const open = view.members.find(({ seat }) => seat === openSeat);
  if (!view.turn) return null;
  return (
    <>
      <ul class="turn-players" aria-label={text.players}>
        {view.members.map(({ seat, name, readiness, is_away, is_host }) => (
          <li key={seat}>
            <button
              type="button"
              class="button"
              data-readiness={readiness}
              disabled={seat === view.me}
              onClick={() => setOpenSeat(seat)}
            >
              <bdi>
                {is_host && "👑 "}
                {name}
                <SeatInsignia seat={seat} />
              </bdi>
              <small>{is_away ? roomText.away : roomText.readiness[readiness]}</small>
            </button>
          </li>
        ))}
      </ul>
      {open && <MemberDialog member={open} onClose={() => setOpenSeat(null)} />}
    </>
  );
}
