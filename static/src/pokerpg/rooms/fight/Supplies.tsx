// Revives and raid items against the weekly boss. They are the player's, not one Pokémon's.
import { useState } from "preact/hooks";
import { SupplyList } from "../../bosses/SupplyList";
import { type Taker, TakerContext } from "../../journey/context";
import { Dialog } from "../../parts/Dialog";
import { fightText as text } from "../../text/rooms";
import { useRoom } from "../context";

export function Supplies({ isUrgent = false }: { isUrgent?: boolean }) {
  const { session } = useRoom();
  const { player } = session;
  const { supplies, revives_left } = player.view.value.ring;
  const [isOpen, setOpen] = useState(false);
  if (revives_left === null) return null;

  const close = () => setOpen(false);
  const open = () => {
    player.skip();
    setOpen(true);
  };
  const taker: Taker = {
    player,
    take: ({ command }) => {
      if (command.kind === "use_item") session.send({ kind: "use_supply", use: command });
    },
  };
  return (
    <TakerContext.Provider value={taker}>
      <button type="button" class={isUrgent ? "button primary" : "button"} onClick={open}>
        ☄️ {text.supplies}
      </button>
      {isOpen && (
        <Dialog title={text.supplies} onClose={close}>
          <p class="soft">{supplies.length ? text.suppliesNote(revives_left) : text.noSupplies}</p>
          <SupplyList supplies={supplies} onTaken={close} />
        </Dialog>
      )}
    </TakerContext.Provider>
  );
}
