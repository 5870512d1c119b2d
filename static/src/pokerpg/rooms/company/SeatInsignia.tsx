// The insignia that a member has chosen, small enough to follow their name in a line of text.
import { InsigniaMark } from "../../account/PlayerName";
import { useRoom } from "../context";

export function SeatInsignia({ seat }: { seat: number }) {
  const insignia = useRoom().session.cards.value.get(seat)?.insignia;
  if (!insignia) return null;
  return (
    <span class="seat-insignia" role="img" aria-label={insignia.name}>
      <InsigniaMark icon={insignia.icon} name="" />
    </span>
  );
}
