// Moving a panel: dragged by its heading, or picked up and moved with the arrow keys.
import { signal } from "@preact/signals";
import type { PanelId } from "../panels/Panel";
import { dockText } from "../text/dock";
import {
  type Arrangement,
  COLUMNS,
  type ColumnId,
  columnOf,
  type Direction,
  moved,
  nudged,
  type Spot,
} from "./arrangement";
import { followPointer } from "./pointer";
import { arrange, arrangement } from "./stored";

const ARROWS: Record<string, Direction> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

/** The panel under the pointer, and where it would land. */
export const dragged = signal<{ panel: PanelId; title: string; spot: Spot } | null>(null);
export const pointer = signal({ x: 0, y: 0 });
/** The panel that the arrows move, and what Esc goes back to. */
export const held = signal<{ panel: PanelId; before: Arrangement } | null>(null);
/** For a screen reader. */
export const announcement = signal("");

export const elementOf = (panel: PanelId) =>
  document.querySelector<HTMLElement>(`.docked[data-panel="${panel}"]`);

export function drag(press: PointerEvent, panel: PanelId, title: string): void {
  followPointer(press, {
    onMove({ clientX: x, clientY: y }) {
      pointer.value = { x, y };
      const spot = spotAt(x, y);
      const last = dragged.value?.spot;
      if (spot.column !== last?.column || spot.before !== last.before) {
        dragged.value = { panel, title, spot };
      }
    },
    onEnd(isKept) {
      if (isKept && dragged.value) arrange(moved(arrangement.value, panel, dragged.value.spot));
      dragged.value = null;
      requestAnimationFrame(() => elementOf(panel)?.scrollIntoView({ block: "nearest" }));
    },
  });
}

export function pickUpOrDrop(panel: PanelId, title: string): void {
  const isHeld = held.value?.panel === panel;
  held.value = isHeld ? null : { panel, before: arrangement.value };
  announcement.value = isHeld ? whereIs(panel, title) : dockText.howToMove;
}

export function steer(event: KeyboardEvent, title: string): void {
  const way = ARROWS[event.key];
  if (!held.value || !(way || event.key === "Escape")) return;
  event.preventDefault();
  event.stopPropagation();
  const { panel, before } = held.value;
  arrange(way ? nudged(arrangement.value, panel, way) : before);
  announcement.value = whereIs(panel, title);
  if (!way) held.value = null;
  // In another column the panel is a new element.
  requestAnimationFrame(() => elementOf(panel)?.querySelector<HTMLElement>(".grip")?.focus());
}

function whereIs(panel: PanelId, title: string): string {
  const column = columnOf(arrangement.value, panel);
  return dockText.whereIs(title, column, arrangement.value.columns[column].indexOf(panel) + 1);
}

function spotAt(x: number, y: number): Spot {
  const distance = (column: ColumnId) => {
    const area = column === "centre" ? ".journey-centre" : `[data-column="${column}"]`;
    const box = document.querySelector(area)?.getBoundingClientRect();
    if (!box?.width) return Number.POSITIVE_INFINITY;
    const away = Math.hypot(
      Math.max(box.left - x, 0, x - box.right),
      Math.max(box.top - y, 0, y - box.bottom),
    );
    // An empty side column lies over the centre, and must win there.
    return column === "centre" ? away + 1 : away;
  };
  const column = COLUMNS.reduce((best, one) => (distance(one) < distance(best) ? one : best));
  const before = arrangement.value.columns[column].find((panel) => {
    const box = elementOf(panel)?.getBoundingClientRect();
    return box && y < box.top + box.height / 2;
  });
  return { column, before: before ?? null };
}
