// A desktop's three columns of panels, as the player has arranged them.
import { Fragment } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PanelFrame, type Panels } from "../panels/Panel";
import { Icon } from "../parts/Icon";
import { notify } from "../parts/notices";
import { dockText } from "../text/dock";
import { type ColumnId, type SideId, STANDARD } from "./arrangement";
import { announcement, dragged, held, pointer } from "./carrying";
import { DockedPanel } from "./DockedPanel";
import { Sash } from "./Sash";
import { arrange, arrangement } from "./stored";
import "./dock.css";

export function Column({ id, panels }: { id: ColumnId; panels: Panels }) {
  const shown = arrangement.value.columns[id].filter((panel) => panels[panel]);
  const spot = dragged.value?.spot;
  return (
    <div
      class="dock-column"
      data-column={id}
      data-empty={shown.length === 0 || undefined}
      data-open={spot ? true : undefined}
      data-spot={spot?.column === id ? (spot.before ?? "end") : undefined}
    >
      <div class="dock-stack">
        <PanelFrame.Provider value={DockedPanel}>
          {shown.map((panel) => (
            <Fragment key={panel}>{panels[panel]}</Fragment>
          ))}
        </PanelFrame.Provider>
      </div>
      {id !== "centre" && shown.length > 0 && <Width side={id} />}
    </div>
  );
}

export function Sides({ panels }: { panels: Panels }) {
  return (
    <>
      <Column id="left" panels={panels} />
      <Column id="right" panels={panels} />
      <Carried />
      <p class="visually-hidden" aria-live="polite">
        {announcement.value}
      </p>
    </>
  );
}

export function ResetButton() {
  const reset = () => {
    held.value = null;
    arrange(STANDARD);
    notify(dockText.wasReset, "good");
  };
  return (
    <button type="button" class="button quiet" title={dockText.resetHint} onClick={reset}>
      <Icon name="reset" />
      {dockText.reset}
    </button>
  );
}

/** The width is set on the page, where the pinned bar reads it too. */
function Width({ side }: { side: SideId }) {
  const width = arrangement.value.widths[side];
  useLayoutEffect(() => {
    document.documentElement.style.setProperty(`--chosen-${side}`, width ? `${width}px` : null);
  }, [side, width]);
  const resize = (size?: number) => {
    const { [side]: _, ...others } = arrangement.value.widths;
    arrange({ ...arrangement.value, widths: size ? { ...others, [side]: size } : others });
  };
  return (
    <Sash
      edge={side === "left" ? "right" : "left"}
      label={dockText.widthOf(side)}
      onResize={resize}
    />
  );
}

function Carried() {
  if (!dragged.value) return null;
  const { title, spot } = dragged.value;
  const { x, y } = pointer.value;
  return (
    <div class="dock-carried" aria-hidden="true" style={{ "--x": `${x}px`, "--y": `${y}px` }}>
      <p>
        <strong>{title}</strong> {dockText.columns[spot.column]}
      </p>
    </div>
  );
}
