// Moves the focus about the screen by direction, for the arrow keys and a controller.
import { nextBox, type Way } from "./spatial";

const CONTROLS = "button, a[href], input, select, textarea, summary, [tabindex='0']";
/** A panel's grip and edges have their own use for the arrows, and would trap them. */
const PASSED_OVER = ":disabled, [tabindex='-1'], [inert] *, [role=separator], .grip";
/** Where a screen's choices are, and which of them is the likeliest, best first. */
const AREAS = [".dialog-body", ".talk", ".controls, .commands", "main"];
const LIKELIEST = ["[role=application]", "dialog .skip", ".move-key", ".primary", ":checked", "*"];

/** The one on top, which is the only part of the page that takes input. */
export function openDialog(): HTMLDialogElement | null {
  const around = document.activeElement?.closest<HTMLDialogElement>("dialog[open]");
  return around ?? [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1) ?? null;
}

function controlsIn(area: ParentNode): HTMLElement[] {
  return [...area.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) => !each.matches(PASSED_OVER) && each.checkVisibility({ visibilityProperty: true }),
  );
}

export function focusedControl(): HTMLElement | null {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement.matches(CONTROLS)
    ? activeElement
    : null;
}

export function focusOn(control: HTMLElement): void {
  control.focus({ preventScroll: true });
  const { left, top, width, height } = control.getBoundingClientRect();
  // A pinned stage or bar may cover what is inside the window.
  const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
  const isClear = (control.closest("label") ?? control).contains(onTop);
  control.scrollIntoView({ block: isClear ? "nearest" : "center", inline: "nearest" });
}

/** Focuses the screen's likeliest choice. */
export function focusHome(): boolean {
  const scope = openDialog() ?? document.body;
  const areas = [...AREAS.map((area) => scope.querySelector(area)), scope];
  const controls = areas.map((area) => (area ? controlsIn(area) : [])).find(({ length }) => length);
  const usable = controls?.filter((each) => each.ariaDisabled !== "true") ?? [];
  const home = LIKELIEST.flatMap((kind) => usable.find((each) => each.matches(kind)) ?? [])[0];
  const chosen = home ?? controls?.[0];
  if (chosen) focusOn(chosen);
  return chosen !== undefined;
}

const boxOf = (control: Element) => (control.closest("label") ?? control).getBoundingClientRect();

/** False if nothing lies that way. */
export function moveFocus(way: Way): boolean {
  const from = focusedControl();
  if (!from) return focusHome();
  // It keeps to the choices while it can, even to those that have scrolled under something else.
  const areas = [from.closest(AREAS.slice(0, -1).join()), openDialog() ?? document.body];
  for (const area of areas) {
    const others = area ? controlsIn(area).filter((each) => !each.matches(".skip")) : [];
    const next: HTMLElement | undefined = others[nextBox(boxOf(from), others.map(boxOf), way)];
    if (next && next !== from) {
      focusOn(next);
      return true;
    }
  }
  return false;
}

export function scrollerOf(element: Element | null): Element | null {
  for (let each = element; each && each !== document.body; each = each.parentElement) {
    const isScrollable = /auto|scroll/.test(getComputedStyle(each).overflowY);
    if (isScrollable && each.scrollHeight > each.clientHeight) return each;
  }
  return document.scrollingElement;
}

/** Whether this is a text, such as the log, with more to read that way. */
export function hasMoreToRead(element: Element | null, way: Way): boolean {
  if (!element || scrollerOf(element) !== element) return false;
  const below = element.scrollHeight - element.clientHeight - element.scrollTop;
  return way === "up" ? element.scrollTop > 0 : way === "down" && below > 1;
}
