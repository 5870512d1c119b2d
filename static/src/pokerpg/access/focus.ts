// Catches the focus when a redraw removes what had it, which would send a keyboard back to the top.

const SHELTERS = "[tabindex='-1'], section, form, li, dialog[open], main";

export function keepFocus(): void {
  /** What was last focused, and then its ancestors. */
  let trail: Element[] = [];
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((node) => node instanceof Element);
  });
  new MutationObserver(() => {
    const [last] = trail;
    if (!last || last.isConnected || document.activeElement !== document.body) return;
    const landing = landingNear(trail.find((element) => element.isConnected));
    if (!(landing instanceof HTMLElement)) return;
    if (!landing.hasAttribute("tabindex")) landing.tabIndex = -1;
    landing.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

/** The nearest part that survived. With none, the screen is a new one, and starts at its title. */
function landingNear(survivor: Element | undefined): Element | null {
  const shelter = survivor?.closest(SHELTERS);
  if (shelter?.getClientRects().length) return shelter;
  return document.querySelector("h1") ?? document.querySelector("main");
}
