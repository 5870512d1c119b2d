// The walkable map, with everything that steers on it. It needs a referee, but no journey.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { startLoop } from "../../common/arcade/loop";
import { borrowGamepad } from "../../pokerpg/controls/door";
import type { Look } from "../../pokerpg/views";
import { type Chart, Stroll } from "../play/Stroll";
import { steerByKeys } from "../play/steering";
import type { Way } from "../play/views";
import type { Referee, Walker } from "../play/Walker";
import { Stick } from "./Stick";
import { worldText } from "./text";
import "./world.css";

interface WorldProps {
  chart: Chart;
  referee: Referee;
  party: readonly Look[];
  isWalking: boolean;
  /** What lies over the map. */
  children: (walker: Walker) => ComponentChildren;
}

const COMPASS = { up: "N", right: "E", down: "S", left: "W" } as const;

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

export function World({ chart, referee, party, isWalking, children }: WorldProps) {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const latestParty = useRef(party);
  latestParty.current = party;
  const [stroll, setStroll] = useState<Stroll | null>(null);
  const helpId = useId();

  // The keys outlive a map, so that one held through a door goes on walking.
  const held = useRef<Way | null>(null);
  const current = useRef<Stroll | null>(null);
  const hold = useRef((way: Way | null) => {
    held.current = way;
    current.current?.walker.hold(way);
  }).current;
  useLayoutEffect(() => steerByKeys(hold, () => referee.canWalk() && !isDialogOpen()), [referee]);

  useLayoutEffect(() => {
    if (!canvas.current || !box.current) return;
    const fresh = new Stroll(canvas.current, chart, referee, () => latestParty.current);
    current.current = fresh;
    fresh.walker.hold(held.current);
    setStroll(fresh);
    return run(fresh, box.current, referee, hold);
  }, [chart, referee]);

  useLayoutEffect(() => {
    if (isWalking && !isDialogOpen()) canvas.current?.focus({ preventScroll: true });
  }, [isWalking, chart]);

  const usable = isWalking && stroll?.withinReach.value;
  return (
    <div ref={box} class="world" data-settled={stroll?.isSettled.value ?? false}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass the arrows on. */}
      <canvas
        key={chart.map.key}
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={worldText.map(chart.map.name)}
        aria-describedby={helpId}
        onClick={({ offsetX, offsetY }) =>
          isWalking && stroll?.walker.walkTo(stroll.camera.cellAt(offsetX, offsetY))
        }
        onKeyDown={({ key, repeat }) =>
          !repeat && (key === "Enter" || key === " ") && stroll?.walker.use()
        }
      />
      <p id={helpId} hidden>
        {worldText.help}
      </p>
      {stroll && isWalking && <Stick hold={hold} tap={(way) => stroll.walker.tap(way)} />}
      <div class="world-action" aria-live="polite">
        {usable && (
          <button
            type="button"
            class="button primary"
            aria-keyshortcuts="Enter"
            onClick={() => stroll.walker.use()}
          >
            {worldText.use(usable)}
          </button>
        )}
      </div>
      {stroll && children(stroll.walker)}
    </div>
  );
}

/** Returns the function that stops it. */
function run(stroll: Stroll, box: HTMLElement, referee: Referee, hold: (way: Way | null) => void) {
  const fit = () => {
    stroll.camera.fit(box.clientWidth, box.clientHeight);
    stroll.draw();
  };
  const resizes = new ResizeObserver(fit);
  resizes.observe(box);
  const returnGamepad = borrowGamepad({
    // Start takes the focus to the drawers, and the controller goes with it.
    isListening: () =>
      referee.canWalk() && !isDialogOpen() && !document.activeElement?.matches("button, a"),
    steer: (way) => hold(way && COMPASS[way]),
    press: () => stroll.walker.use(),
  });
  const stopLoop = startLoop({
    stepSeconds: 1,
    step() {},
    draw(_, seconds) {
      stroll.covered = referee.view().talk
        ? (box.querySelector<HTMLElement>(".talk")?.offsetHeight ?? 0)
        : 0;
      stroll.frame(seconds);
    },
  });
  // A hidden tab draws no frames, and would keep its last steps to itself.
  const halt = () => stroll.walker.halt();
  document.addEventListener("visibilitychange", halt);
  return () => {
    stopLoop();
    returnGamepad();
    resizes.disconnect();
    document.removeEventListener("visibilitychange", halt);
  };
}

/** To the next or the previous button of the dialog or section that has the focus. */
export function moveFocus(by: 1 | -1): void {
  const around = document.activeElement?.closest("dialog, section");
  const buttons = [...(around?.querySelectorAll<HTMLElement>("button, summary") ?? [])];
  const at = buttons.findIndex((button) => button.matches(":focus"));
  buttons.at((at + by) % buttons.length)?.focus();
}
