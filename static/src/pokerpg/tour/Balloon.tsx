// One hint, beside the part of the screen that it is about. It blocks nothing.
import {
  arrow,
  autoUpdate,
  computePosition,
  flip,
  offset,
  type Placement,
  shift,
} from "@floating-ui/dom";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { tourText } from "../text/tour";
import type { TourView } from "./TourConnection";
import "./tour.css";

type Hint = TourView["hints"][number];

const SPOTS: Record<NonNullable<Hint["spot"]>, { selector: string; side: Placement }> = {
  stage: { selector: ".stage-picture", side: "bottom" },
  shop_door: { selector: "[data-command=enter_shop]", side: "top" },
  shelf: { selector: ".ware[aria-disabled=false]", side: "bottom" },
  shop_exit: { selector: "[data-command=leave_shop]", side: "bottom" },
  explore: { selector: "[data-command=explore]", side: "top" },
  moves: { selector: ".move-keys", side: "bottom" },
};
const GAP = 14;
const MARGIN = 6;

interface BalloonProps {
  hint: Hint;
  count: number;
  children: ComponentChildren;
}

export function Balloon({ hint, count, children }: BalloonProps) {
  const root = useRef<HTMLDivElement>(null);
  const wordsId = useId();
  useEffect(() => (root.current ? present(root.current, hint, wordsId) : undefined), [hint]);

  return (
    <div ref={root} class="tour" data-spot={hint.spot ?? undefined}>
      <div class="tour-light" />
      <aside class="tour-balloon" aria-label={tourText.title}>
        <div id={wordsId} class="tour-words">
          <header>
            <h2>{hint.title}</h2>
            <small>{tourText.step(hint.number, count)}</small>
          </header>
          <p>{hint.text}</p>
          {hint.facts.length > 0 && (
            <dl>
              {hint.facts.map(({ id, label, description }) => (
                <div key={id}>
                  <dt>{label}</dt>
                  <dd>{description}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
        {children}
        <span class="tour-arrow" />
      </aside>
    </div>
  );
}

/** Places the balloon, and focuses the button to press, which a screen reader reads with the hint. */
function present(root: HTMLElement, hint: Hint, wordsId: string): () => void {
  const spot = hint.spot && SPOTS[hint.spot];
  const target = spot && document.querySelector<HTMLElement>(spot.selector);
  root.dataset.placed = target ? "beside" : "centre";
  target?.scrollIntoView({ block: "nearest" });
  const stop = spot && target && follow(root, target, spot.side);

  const owner = hint.is_task ? target : root;
  const button = owner?.querySelector("button") ?? owner;
  button?.setAttribute("aria-describedby", wordsId);
  // In a fight, whoever has moved on to another move stays on it.
  if (!owner?.contains(document.activeElement)) button?.focus({ preventScroll: true });
  return () => {
    stop?.();
    button?.removeAttribute("aria-describedby");
  };
}

function follow(root: HTMLElement, target: HTMLElement, placement: Placement): () => void {
  const [light, balloon, tip] = root.querySelectorAll<HTMLElement>("[class^=tour-]:not([id])");
  if (!light || !balloon || !tip) throw new Error("The balloon lacks a part");
  const middleware = [
    offset(GAP),
    flip({ padding: MARGIN, crossAxis: false, fallbackAxisSideDirection: "start" }),
    shift({ padding: MARGIN }),
    arrow({ element: tip, padding: GAP }),
  ];
  return autoUpdate(target, balloon, async () => {
    const at = await computePosition(target, balloon, { strategy: "fixed", placement, middleware });
    const { x, y, width, height } = target.getBoundingClientRect();
    const { arrow: point } = at.middlewareData;
    balloon.dataset.side = at.placement;
    setPixels(light, { left: x, top: y, width, height });
    setPixels(balloon, { left: at.x, top: at.y, "--tip": point?.x ?? point?.y ?? 0 });
  });
}

function setPixels({ style }: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, value] of Object.entries(lengths)) style.setProperty(name, `${value}px`);
}
