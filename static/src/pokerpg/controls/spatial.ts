// Which of several boxes lies next in a direction.

export type Way = "up" | "down" | "left" | "right";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A step aside costs this many steps ahead, so the focus keeps to its row or column. */
const SWERVE_COST = 4;
/** Neighbours may overlap a little, as a pressed button does. */
const SLACK = 6;

/** Turned so that the way is towards a greater `from`. */
function facing(way: Way, { left, top, right, bottom }: Box) {
  const isAcross = way === "left" || way === "right";
  const [near, far] = isAcross ? [left, right] : [top, bottom];
  const [from, to] = way === "right" || way === "down" ? [near, far] : [-far, -near];
  const [low, high] = isAcross ? [top, bottom] : [left, right];
  return { from, to, low, high };
}

/** The index of the nearest box that way, or -1. */
export function nextBox(origin: Box, boxes: readonly Box[], way: Way): number {
  const here = facing(way, origin);
  const costs = boxes.map((box) => {
    const there = facing(way, box);
    if (there.from < here.to - SLACK) return Infinity;
    const aside = Math.max(0, there.low - here.high + SLACK, here.low - there.high + SLACK);
    // Of two that are equally near, the one that starts where this one does.
    return there.from - here.to + SWERVE_COST * aside + Math.abs(there.low - here.low) / 100;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
