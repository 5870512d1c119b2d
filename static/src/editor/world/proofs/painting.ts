// The frame-rate benchmark's scene: the editor's own brush and easel on a crowded 100 by 100 map.
import { crowdedMap } from "../../../saga/proofs/marathon";
import { Easel } from "../map/Easel";
import { painted, tipAt } from "../map/painting";

let frame = () => {};

/** The brush enters another cell on every third frame, and keeps to what a phone shows. */
export function start(): void {
  const canvas = document.querySelector("canvas");
  if (!canvas) throw new Error("The page has no canvas");
  const { rows, props, name, mood } = crowdedMap("day");
  const words = { name, mood, chapter: "", text: "", world: "", inside: "", biome: "" };
  let map = { ...words, rows, props, marks: {}, wilds: [] as string[] };
  const layers = { grid: true, blocked: false, mood: false };
  const rest = { actors: [], props: [], outlines: [], layers };
  const easel = new Easel(canvas);
  Object.assign(canvas.style, { width: "100vw", height: "100vh", imageRendering: "pixelated" });
  easel.resize(innerWidth, innerHeight);
  easel.centre = { x: 1600, y: 1600 };
  let frames = 0;
  frame = () => {
    const stroke = frames++ / 3;
    if (!Number.isInteger(stroke)) return;
    const cell = { x: 45 + (stroke % 11), y: 44 + Math.floor(stroke / 11) };
    map = painted(map, tipAt(cell, 1), cell.y % 2 ? "s" : "~");
    easel.cursor = { cells: [cell], colour: "#ffffff" };
    easel.show({ ...rest, map });
  };
}

export async function hold(frames: number): Promise<number> {
  const began = performance.now();
  for (let left = frames; left > 0; left--) {
    await new Promise(requestAnimationFrame);
    frame();
  }
  return (performance.now() - began) / 1000;
}
