// Moves an element for each cue, and finds where a figure's target stands.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePlayback } from "../playback/context";
import { motionMs, prefersStillness } from "../playback/pace";
import type { Shown } from "../playback/stage";
import type { Cue } from "../views";
import { type Motion, quakeFor, type Reach } from "./motions";

const RESHAPING_MS = 450;

export function useMotion<Body extends HTMLElement>(
  shown: Shown | undefined,
  motionOf: (cue: Cue, body: Body) => Motion | null,
) {
  const body = useRef<Body>(null);
  // A cue that was already there when the element came is not played again.
  const played = useRef(shown?.id);
  useLayoutEffect(() => {
    if (!shown || !body.current || shown.id === played.current || prefersStillness()) return;
    played.current = shown.id;
    const motion = motionOf(shown.cue, body.current);
    if (motion) body.current.animate(motion.frames, { duration: motionMs(motion.ms) });
  }, [shown?.id]);
  return body;
}

/** For a scene, which shakes with the heaviest blows. */
export function useQuake() {
  return useMotion<HTMLElement>(usePlayback().cues.value.at(-1), quakeFor);
}

/** A new shape comes out of a flash of white. */
export function useReshaping(body: RefObject<HTMLElement | null>, shape: string): void {
  const before = useRef(shape);
  useLayoutEffect(() => {
    if (before.current !== shape && !prefersStillness()) {
      const frames = { filter: ["contrast(0) brightness(2)", "contrast(1) brightness(1)"] };
      body.current?.animate(frames, { duration: motionMs(RESHAPING_MS), easing: "ease-in" });
    }
    before.current = shape;
  }, [shape]);
}

const centreOf = (element: Element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
};

/** With no target, or one that is not on the stage, it reaches for the middle of the other side. */
export function reachOf(body: Element, target?: number | null): Reach {
  const own = body.closest<HTMLElement>(".figure")?.dataset.facing;
  const scene = body.closest(".battle-scene, .battlefield");
  const bodies = (figures: string) => [
    ...(scene?.querySelectorAll(`.figure${figures}:not([data-gone]) > .figure-body`) ?? []),
  ];
  const aimed = bodies(`[data-uid="${target}"]`).filter((one) => one !== body);
  const ends = (aimed.length > 0 ? aimed : bodies(`:not([data-facing="${own}"])`)).map(centreOf);
  const from = centreOf(body);
  const mean = (axis: "x" | "y") =>
    ends.reduce((sum, end) => sum + (end[axis] - from[axis]) / ends.length, 0);
  // In the body's own terms, as a phone on its side turns a group's figures round.
  const mirror = Number(getComputedStyle(body).getPropertyValue("--mirror")) || 1;
  return { x: mean("x") * mirror, y: mean("y") };
}
