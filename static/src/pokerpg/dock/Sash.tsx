// The edge by which its parent is resized: dragged, or moved with the arrow keys.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { HEIGHTS, WIDTHS, within } from "./arrangement";
import { followPointer } from "./pointer";
import { arrange, arrangement } from "./stored";

const STEP_PX = 24;

const EDGES = {
  left: { grows: "ArrowLeft", shrinks: "ArrowRight", sign: -1 },
  right: { grows: "ArrowRight", shrinks: "ArrowLeft", sign: 1 },
  bottom: { grows: "ArrowDown", shrinks: "ArrowUp", sign: 1 },
};

interface SashProps {
  edge: keyof typeof EDGES;
  label: string;
  /** With no size, the parent goes back to its fair share. */
  onResize: (size?: number) => void;
}

export function Sash({ edge, label, onResize }: SashProps) {
  const sash = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const { grows, shrinks, sign } = EDGES[edge];
  const isHeight = edge === "bottom";
  const range = isHeight ? HEIGHTS : WIDTHS;
  const measure = () =>
    sash.current?.parentElement?.[isHeight ? "offsetHeight" : "offsetWidth"] ?? 0;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setShown(measure()));
    if (sash.current?.parentElement) observer.observe(sash.current.parentElement);
    return () => observer.disconnect();
  }, []);

  const pull = (press: PointerEvent) => {
    const [start, before] = [measure(), arrangement.value];
    const axis = isHeight ? "clientY" : "clientX";
    followPointer(press, {
      onMove: (event) => onResize(within(range, start + sign * (event[axis] - press[axis]))),
      onEnd: (isKept) => isKept || arrange(before),
    });
  };
  const step = (event: KeyboardEvent) => {
    if (event.key === "Enter") onResize();
    else if (event.key === grows) onResize(within(range, measure() + STEP_PX));
    else if (event.key === shrinks) onResize(within(range, measure() - STEP_PX));
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: an <hr> cannot be a splitter.
    <div
      ref={sash}
      class="sash"
      data-edge={edge}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isHeight ? "horizontal" : "vertical"}
      aria-valuemin={range.least}
      aria-valuemax={range.most}
      aria-valuenow={within(range, shown)}
      onPointerDown={pull}
      onDblClick={() => onResize()}
      onKeyDown={step}
    />
  );
}
