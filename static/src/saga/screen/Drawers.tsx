// The buttons over the map, and the drawer that each one opens.
import { useState } from "preact/hooks";
import { Bag } from "../../pokerpg/bag/Bag";
import { RepelNotice } from "../../pokerpg/exploring/Sway";
import { AlliesPanel } from "../../pokerpg/friends/AlliesPanel";
import { useJourney } from "../../pokerpg/journey/context";
import { Nest } from "../../pokerpg/nest/Nest";
import { LogPanel } from "../../pokerpg/panels/LogPanel";
import { SheetPanel } from "../../pokerpg/panels/SheetPanel";
import { Dialog } from "../../pokerpg/parts/Dialog";
import { Icon, type IconName } from "../../pokerpg/parts/Icon";
import { useKeys } from "../../pokerpg/parts/useKeys";
import type { SagaView } from "../play/views";
import type { Walker } from "../play/Walker";
import { Atlas } from "./Atlas";
import { Journal } from "./Journal";
import { Nearby } from "./Nearby";
import { useNews } from "./news";
import { drawerTitles, worldText } from "./text";
import "./drawers.css";

type Drawer = keyof typeof drawerTitles;

const HANDLES: [Drawer, IconName, string][] = [
  ["journal", "book", "J"],
  ["world", "map", "N"],
  ["nearby", "compass", "P"],
  ["party", "heal", "F"],
  ["bag", "bag", "M"],
  ["log", "lines", "R"],
];

export function Drawers({ saga, walker }: { saga: SagaView; walker: Walker }) {
  const view = useJourney().player.view.value;
  const repel = view.place.wildlife?.repel;
  const [open, setOpen] = useState<Drawer | null>(null);
  const [hasNews, markRead] = useNews("journal", JSON.stringify(saga.journal));
  const close = () => setOpen(null);
  const pull = (drawer: Drawer) => {
    walker.halt();
    if (drawer === "journal") markRead();
    setOpen(drawer);
  };
  const handles = HANDLES.filter(([drawer]) => drawer !== "nearby" || !saga.talk);
  useKeys(
    Object.fromEntries(handles.map(([drawer, , key]) => [key.toLowerCase(), () => pull(drawer)])),
  );

  return (
    <>
      <nav class="drawer-handles" aria-label={worldText.drawers}>
        {handles.map(([drawer, icon, key]) => (
          <button
            key={drawer}
            type="button"
            class="button"
            aria-keyshortcuts={key}
            // The focus stays on the map, so that Enter goes on talking after a drawer closes.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pull(drawer)}
          >
            <Icon name={icon} />
            <span>{drawerTitles[drawer]}</span>
            {drawer === "journal" && hasNews && (
              <i>
                <span class="visually-hidden">{worldText.news}</span>
              </i>
            )}
          </button>
        ))}
      </nav>
      {open && (
        <div class="drawer" data-drawer={open}>
          <Dialog title={drawerTitles[open]} onClose={close}>
            {open === "journal" && <Journal saga={saga} />}
            {open === "world" && <Atlas world={saga.world} hero={view.party[0]?.look} />}
            {open === "nearby" && <Nearby walker={walker} onChosen={close} />}
            {open === "party" && (
              <>
                <SheetPanel party={view.party.slice(0, 1)} stakes={view.stakes} />
                <AlliesPanel view={view}>
                  <Nest nest={view.nest} />
                </AlliesPanel>
              </>
            )}
            {open === "bag" && repel && <RepelNotice repel={repel} />}
            {open === "bag" && <Bag divisions={view.bag} onUsed={close} />}
            {open === "log" && <LogPanel />}
          </Dialog>
        </div>
      )}
    </>
  );
}
