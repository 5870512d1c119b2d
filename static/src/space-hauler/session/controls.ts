// The keyboard, the pointer on the canvas, and what the browser says of this tab.

import { DEFENCES } from "../rules/balance";
import type { Scene } from "../scene/scene";
import { RUN_KEY } from "./saves";
import type { Session } from "./session";

export const ABILITY_KEYS = { afterburner: "Q", debris: "W" };

function actionFor(session: Session, key: string): (() => void) | undefined {
  const { selected } = session.hand;
  const defence = DEFENCES[Number(key) - 1];
  if (defence) return () => session.hold(defence);
  return {
    [ABILITY_KEYS.afterburner]: () => session.use("afterburner"),
    [ABILITY_KEYS.debris]: () => session.use("debris"),
    " ": () => (session.run.phase === "gate" ? session.depart() : session.togglePause()),
    P: () => session.togglePause(),
    F: () => session.toggleSpeed(),
    N: () => session.toggleShip(),
    M: () => session.toggleSound(),
    U: () => selected && session.order({ type: "improve", at: selected }),
    ESCAPE: () => session.touch(undefined),
  }[key];
}

export function listen(session: Session, scene: Scene, canvas: HTMLCanvasElement): void {
  addEventListener("keydown", (event) => {
    if (!session.isOnStretch || event.repeat) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && event.target instanceof HTMLButtonElement) return;
    const action = actionFor(session, event.key.toUpperCase());
    if (!action) return;
    event.preventDefault();
    action();
  });
  // A clicked button takes no focus, or the space bar would press it again instead of pausing.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });

  const under = ({ clientX: x, clientY: y }: MouseEvent) =>
    session.isOnStretch ? scene.pick(session.flight, { x, y }) : undefined;
  canvas.addEventListener("click", (event) => session.touch(under(event)));
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    session.touch(undefined);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    session.hand.hovered = under(event);
    canvas.style.cursor = session.hand.hovered ? "pointer" : "";
  });
  canvas.addEventListener("pointerleave", () => {
    session.hand.hovered = undefined;
  });

  document.addEventListener("visibilitychange", () => {
    if (document.hidden && session.isOnStretch && session.run.phase === "flight") {
      session.isPaused = true;
    }
  });
  addEventListener("storage", ({ key }) => {
    if (key === RUN_KEY) session.yieldToOtherTab();
  });
}
