// A friend's call to a room, over whatever screen is open.
import { useEffect, useState } from "preact/hooks";
import { attempt } from "../account/account";
import { PlayerName } from "../account/PlayerName";
import { addresses } from "../addresses";
import { Line, socketAt } from "../connection/Line";
import { go } from "../navigation";
import { useAlert } from "../notifications/alerts";
import { alertText } from "../text/alerts";
import { invitationText as text } from "../text/invitations";
import { declineInvitation } from "./requests";
import type { Invitation } from "./views";
import "./invitations.css";

const SLOWEST_RETRY_MS = 60_000;

export function Invitations() {
  const [waiting, setWaiting] = useState<Invitation[]>([]);
  useEffect(() => {
    const onMessage = ({ invitations }: { invitations: Invitation[] }) => {
      line.trust();
      line.rest();
      setWaiting(invitations);
    };
    const line = new Line(() => socketAt("invitations"), { onMessage }, SLOWEST_RETRY_MS);
    return () => line.close();
  }, []);

  const [first, ...rest] = waiting;
  const call = alertText.invited(first?.sender.name ?? "", first?.room.title ?? "");
  useAlert(first?.room.code ?? null, call);
  if (!first) return null;
  const { sender, room } = first;
  const accept = () => {
    setWaiting(rest);
    go(addresses.room(room.code));
  };
  const decline = () => attempt(declineInvitation(room.code), () => setWaiting(rest));
  return (
    <aside class="invitation card always-dark" aria-label={text.label}>
      <p role="alert">
        <PlayerName card={sender} /> {text.calls}: <strong>{room.title}</strong>
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={decline}>
          {text.decline}
        </button>
        <button type="button" class="button primary" onClick={accept}>
          {text.accept}
        </button>
      </div>
    </aside>
  );
}
