// Follows a pressed pointer anywhere in the window, until it is lifted or Esc is pressed.

/** A press that moves less than this is a click. */
const SLACK_PX = 4;

interface Follower {
  onMove(event: PointerEvent): void;
  /** Called only if the pointer did move. */
  onEnd(isKept: boolean): void;
}

export function followPointer(press: PointerEvent, { onMove, onEnd }: Follower): void {
  if (press.button !== 0) return;
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  let hasMoved = false;

  const move = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    hasMoved ||= distance > SLACK_PX;
    if (hasMoved) onMove(event);
  };
  const end = (isKept: boolean) => {
    following.abort();
    if (hasMoved) onEnd(isKept);
  };
  const cancelOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    end(false);
  };

  addEventListener("pointermove", move, options);
  addEventListener("pointerup", () => end(true), options);
  addEventListener("pointercancel", () => end(false), options);
  addEventListener("keydown", cancelOnEscape, options);
}
