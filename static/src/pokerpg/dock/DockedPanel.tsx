// A panel in the dock: its heading moves it and folds it, and its lower edge resizes it.
import { useId } from "preact/hooks";
import type { PanelId, PanelProps } from "../panels/Panel";
import { Icon } from "../parts/Icon";
import { dockText } from "../text/dock";
import { columnOf, HEIGHTS, toggled, within } from "./arrangement";
import { drag, dragged, elementOf, held, pickUpOrDrop, steer } from "./carrying";
import { Sash } from "./Sash";
import { arrange, arrangement } from "./stored";

export function DockedPanel({ id, title, aside, children }: PanelProps) {
  const body = useId();
  const isFolded = arrangement.value.folded.includes(id);
  const height = isFolded ? undefined : arrangement.value.heights[id];
  const isHeld = held.value?.panel === id;

  return (
    <section
      class={`docked card ${id}-panel`}
      aria-label={title}
      data-panel={id}
      data-folded={isFolded || undefined}
      data-sized={height ? true : undefined}
      data-held={isHeld || undefined}
      data-dragged={dragged.value?.panel === id || undefined}
      data-below-spot={dragged.value?.spot.before === id || undefined}
      style={{ "--height": height && `${height}px` }}
    >
      <header onPointerDown={(press) => drag(press, id, title)}>
        <button
          type="button"
          class="button quiet grip"
          aria-label={dockText.move(title)}
          aria-pressed={isHeld}
          title={dockText.moveHint}
          onClick={() => pickUpOrDrop(id, title)}
          onKeyDown={(event) => steer(event, title)}
          onBlur={({ relatedTarget }) => {
            if (relatedTarget && isHeld) held.value = null;
          }}
        >
          <Icon name="grip" />
        </button>
        <h2>
          {title} {aside}
        </h2>
        <button
          type="button"
          class="button quiet"
          aria-label={isFolded ? dockText.unfold(title) : dockText.fold(title)}
          aria-expanded={!isFolded}
          aria-controls={body}
          onClick={() => arrange(toggled(arrangement.value, id))}
        >
          <Icon name="fold" />
        </button>
      </header>
      {/* The missions may hold nothing else that a keyboard could scroll them by. */}
      <div
        id={body}
        class="docked-body"
        hidden={isFolded}
        tabIndex={id === "missions" ? 0 : undefined}
      >
        {children}
      </div>
      {!isFolded && (
        <Sash
          edge="bottom"
          label={dockText.heightOf(title)}
          onResize={(size) => resize(id, size)}
        />
      )}
    </section>
  );
}

/** The panels above keep the height that they have, so that only this edge moves. */
function resize(panel: PanelId, size: number | undefined): void {
  const now = arrangement.value;
  const neighbours = now.columns[columnOf(now, panel)];
  const heights = { ...now.heights };
  if (size === undefined) {
    for (const one of neighbours) delete heights[one];
  } else {
    for (const above of neighbours.slice(0, neighbours.indexOf(panel))) {
      const element = elementOf(above);
      if (!element || now.folded.includes(above)) continue;
      heights[above] ??= within(HEIGHTS, element.offsetHeight);
    }
    heights[panel] = size;
  }
  arrange({ ...now, heights });
}
