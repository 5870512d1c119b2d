// One control for the thumb: tap an arrow for a step, or hold and drag to keep walking.
import { useLayoutEffect, useState } from "preact/hooks";
import { WAYS } from "../play/lay";
import { wayOfStick } from "../play/steering";
import type { Way } from "../play/views";
import { worldText } from "./text";

/** How far the knob goes, as a percentage of its own width. */
const THROW = 70;

interface StickProps {
  hold: (way: Way | null) => void;
  tap: (way: Way) => void;
}

export function Stick({ hold, tap }: StickProps) {
  const [tilt, setTilt] = useState({ x: 0, y: 0 });
  const lean = (x: number, y: number) => {
    const length = Math.max(1, Math.hypot(x, y));
    setTilt({ x: x / length, y: y / length });
    hold(wayOfStick(x, y));
  };
  const drag = ({
    currentTarget,
    clientX,
    clientY,
    pointerId,
  }: PointerEvent & { currentTarget: Element }) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    lean(((clientX - left) / width) * 2 - 1, ((clientY - top) / width) * 2 - 1);
  };
  useLayoutEffect(() => () => hold(null), [hold]);

  return (
    <fieldset
      class="stick"
      aria-label={worldText.stick}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        drag(event);
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => lean(0, 0)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {WAYS.map((way) => (
        // A finger has already steered; a click with no pointer comes from a key or a screen reader.
        <button
          key={way}
          type="button"
          data-way={way}
          aria-label={worldText.ways[way]}
          onClick={({ detail }) => detail === 0 && tap(way)}
        />
      ))}
      <span style={{ translate: `${tilt.x * THROW}% ${tilt.y * THROW}%` }} />
    </fieldset>
  );
}
