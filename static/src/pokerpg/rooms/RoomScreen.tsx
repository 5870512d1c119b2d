// Enters a room, and lays out its screen.
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { socketAt } from "../connection/Line";
import { useFetched } from "../connection/useFetched";
import { Evolution } from "../effects/Evolution";
import { Menu } from "../hub/Menu";
import { Tools } from "../hub/Tools";
import { replace } from "../navigation";
import { useAlert } from "../notifications/alerts";
import { device } from "../offline/gate";
import { Dialog } from "../parts/Dialog";
import { Link } from "../parts/Link";
import { TopBar } from "../parts/TopBar";
import { useTitle } from "../parts/useTitle";
import { Loading } from "../parts/Waiting";
import { ReplayContext } from "../playback/context";
import { preferredPace } from "../playback/pace";
import { ReportFault } from "../reporting/ReportFault";
import { alertText } from "../text/alerts";
import { linkText, roomText } from "../text/rooms";
import { Chat } from "./company/Chat";
import { RoomButton, RoomContext, useRoom } from "./context";
import { Fight } from "./fight/Fight";
import { Lobby } from "./lobby/Lobby";
import { RoomSession } from "./RoomSession";
import { joinRoom } from "./requests";
import type { RoomMessage, RoomView } from "./views";
import "./room.css";

export function RoomScreen({ code }: { code: string }) {
  const { data, failure, reload } = useFetched(useCallback(() => joinRoom(code), [code]));
  useTitle(roomText.title(code));
  return data ? (
    <Seated first={data} onRejoin={reload} />
  ) : (
    <Outside reason={failure} onRejoin={reload} />
  );
}

function Outside({ reason, onRejoin }: { reason: string | undefined; onRejoin: () => void }) {
  return (
    <>
      <TopBar />
      <main>
        {reason ? (
          <div class="waiting" role="alert">
            <p>{reason}</p>
            <Link to={addresses.rooms} class="button primary">
              {roomText.toRooms}
            </Link>
            <button type="button" class="button" onClick={onRejoin}>
              {roomText.rejoin}
            </button>
            <ReportFault told={reason} />
          </div>
        ) : (
          <Loading />
        )}
      </main>
    </>
  );
}

function Seated({ first, onRejoin }: { first: RoomMessage; onRejoin: () => void }) {
  const session = useMemo(
    () => new RoomSession(first, () => socketAt(`rooms/${first.view.code}`), preferredPace),
    [first],
  );
  useEffect(() => () => session.close(), [session]);
  if (session.loss.value) return <Outside reason={session.loss.value} onRejoin={onRejoin} />;
  return (
    <RoomContext.Provider value={session}>
      <ReplayContext.Provider value={session.player}>
        <RoomBar />
        <Room />
        <Evolution player={session.player} />
      </ReplayContext.Provider>
    </RoomContext.Provider>
  );
}

function useLoanOnDevice({ lobby }: RoomView): void {
  // A fight's view does not name the journey.
  const lent = useRef<string | undefined>(undefined);
  if (lobby) lent.current = lobby.loan?.journey;
  useEffect(() => {
    if (!lent.current) return;
    const note = () => device.value?.noteLoan();
    note();
    return note;
  }, [lent.current]);
}

function Room() {
  const { session, view } = useRoom();
  const { player } = session;
  const lobby = player.stage.value.scene ? null : view.lobby;
  const isBusy = player.isPlaying.value || session.unanswered.value.length > 0;
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input")) scrollTo(0, 0);
  }, [lobby === null]);
  useLoanOnDevice(view);
  useAlert(view.turn?.step ?? null, alertText.turn(view.title));
  useAlert(view.trade && view.code, alertText.trade(view.title));

  // The chat keeps its place in the tree, so a fight's start or end never wipes what is being typed.
  return (
    <main class="room" data-phase={lobby ? "lobby" : "battle"} aria-busy={isBusy}>
      {lobby ? <Lobby lobby={lobby} /> : <Fight />}
      <Chat />
    </main>
  );
}

function RoomBar() {
  const { session, view } = useRoom();
  const [isOpen, setOpen] = useState(false);
  const status = session.status.value;
  return (
    <TopBar>
      <h1 class="room-name">{roomText.title(view.code)}</h1>
      <button
        type="button"
        class="button quiet top-bar-end link-state"
        data-status={status}
        aria-label={`${linkText.title}: ${linkText.status[status]}`}
        onClick={() => setOpen(true)}
      >
        <span class="link-state-words">{linkText.status[status]}</span>
      </button>
      <RoomButton offer={view.leave} class="quiet" onDone={() => replace(addresses.rooms)}>
        {roomText.leave}
      </RoomButton>
      <Tools isInBar />
      <Menu />
      {status === "reconnecting" && (
        <p class="offline-banner" role="status">
          {linkText.banner}
        </p>
      )}
      {isOpen && <Diagnosis onClose={() => setOpen(false)} />}
    </TopBar>
  );
}

function Diagnosis({ onClose }: { onClose: () => void }) {
  const { session } = useRoom();
  return (
    <Dialog title={`${linkText.title}: ${linkText.status[session.status.value]}`} onClose={onClose}>
      <button type="button" class="button primary" onClick={() => session.synchronise()}>
        {linkText.sync}
      </button>
      <h3>{linkText.latest}</h3>
      <ul class="soft">
        {session.diary.value.map(({ at, text }, index) => (
          <li key={index}>
            {at.toLocaleTimeString("pt-BR")} {text}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
