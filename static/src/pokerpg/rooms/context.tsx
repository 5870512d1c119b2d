// Gives every part of a room's screen its session, and the button that takes up a room's offer.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Confirmation } from "../parts/Dialog";
import { dismissNotice, notify } from "../parts/notices";
import type { RoomSession } from "./RoomSession";
import type { RoomOffer } from "./views";

export const RoomContext = createContext<RoomSession | null>(null);

export function useRoom() {
  const session = useContext(RoomContext);
  if (!session) throw new Error("useRoom needs a room that has loaded");
  return { session, view: session.view.value };
}

interface RoomButtonProps {
  offer: RoomOffer;
  class?: string;
  isPressed?: boolean;
  onDone?: () => void;
  children?: ComponentChildren;
}

/** A refused one can still be pressed, and then says why not. */
export function RoomButton({ offer, isPressed, onDone, children, ...rest }: RoomButtonProps) {
  const { session } = useRoom();
  const [isAsking, setAsking] = useState(false);
  const send = async () => {
    dismissNotice();
    if (await session.send(offer.command)) onDone?.();
  };
  const press = () => {
    if (offer.refusal) notify(offer.refusal);
    else if (offer.warning) setAsking(true);
    else send();
  };
  return (
    <>
      <button
        type="button"
        class={`button ${rest.class ?? ""}`}
        aria-disabled={offer.refusal !== null}
        aria-pressed={isPressed}
        onClick={press}
      >
        {children ?? offer.label}
      </button>
      {isAsking && (
        <Confirmation
          title={`${offer.label}?`}
          text={offer.warning ?? ""}
          action={offer.label}
          onConfirm={send}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
