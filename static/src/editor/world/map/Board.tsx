// A map to work on by mouse, finger or keyboard. Two fingers, or a button that no tool takes, move it.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Tileset } from "../../../saga/art/terrain/ground";
import type { Cell } from "../../../saga/catalogue";
import { loadTileset } from "../../../saga/map/canvases";
import { Press } from "../forms/inputs";
import { useStory } from "../story/Story";
import type { MapSheet, Thing } from "../story/sheets";
import { mapText } from "../text";
import { thingsOn } from "./building";
import { type Drawing, Easel } from "./Easel";
import { figuresOf } from "./figures";
import { boundsOf, charAt, isSame, shifted, sizeOf } from "./painting";

/** One press of a tool. Nothing is kept until it ends. */
export interface Stroke {
  to(cell: Cell): { map?: MapSheet; things?: Thing[]; box?: Cell[] };
  end(): void;
}

export interface Hand {
  press?(cell: Cell): Stroke | undefined;
  /** A press that no stroke took, and that did not move. */
  tap?(cell: Cell): void;
  sample?(cell: Cell): void;
  reach?(cell: Cell): Cell[];
}

interface Props {
  id: string;
  map: MapSheet;
  hand: Hand;
  layers?: Drawing["layers"];
  selected?: string;
  marked?: Cell;
}

const PLAIN = { grid: true, blocked: false, mood: false };
const ARROWS: Record<string, Cell> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const TAP_PIXELS = 8;
const PINCH = 1.35;
const NOTCH = 60;

export function useTileset(): Tileset | undefined {
  const key = useStory().workspace.value.tileset;
  const [tileset, setTileset] = useState<Tileset>();
  useEffect(() => {
    if (key) loadTileset(`/pokerpg/saga/tilesets/${key}.png`).then(setTileset, () => {});
  }, [key]);
  return tileset;
}

export function Board({ id, map, hand, layers = PLAIN, selected = "", marked }: Props) {
  const story = useStory();
  const tileset = useTileset();
  const canvas = useRef<HTMLCanvasElement>(null);
  const readout = useRef<HTMLOutputElement>(null);
  const [easel, setEasel] = useState<Easel | null>(null);
  const fresh = () => ({
    pointers: new Map<number, Cell>(),
    moved: 0,
    span: 0,
    wheel: 0,
    cell: { x: 0, y: 0 },
  });
  const held = useMemo<ReturnType<typeof fresh> & { stroke?: Stroke }>(fresh, []);
  const figures = figuresOf(story, thingsOn(story, id), selected);
  if (marked && !selected)
    figures.outlines.push({ cells: [marked], colour: "#ffcb3d", isBold: true });
  const drawing = { map, layers, tileset, ...figures };

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const made = new Easel(element);
    let isFitted = false;
    const resizes = new ResizeObserver(() => {
      if (!element.clientWidth) return;
      made.resize(element.clientWidth, element.clientHeight);
      if (!isFitted) made.fit(map);
      isFitted = true;
      setEasel(made);
    });
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!held.stroke) easel?.show(drawing);
  });
  useEffect(() => marked && easel?.reveal(marked), [easel, marked?.x, marked?.y]);

  const pointOf = ({ offsetX: x, offsetY: y }: MouseEvent) => ({ x, y });
  const aim = (cell: Cell) => {
    if (!easel) return;
    const { width, height } = sizeOf(map);
    held.cell = {
      x: Math.max(0, Math.min(cell.x, width - 1)),
      y: Math.max(0, Math.min(cell.y, height - 1)),
    };
    const sketch = held.stroke?.to(held.cell);
    const moved = sketch?.things && figuresOf(story, sketch.things, selected);
    if (sketch) easel.show({ ...drawing, ...moved, map: sketch.map ?? map });
    const cells = sketch?.box ?? hand.reach?.(held.cell) ?? [held.cell];
    easel.cursor = { cells, colour: "#ffffff" };
    easel.wake(1);
    const box = sketch?.box && boundsOf(sketch.box);
    const size = box ? ` (${box.width}×${box.height})` : "";
    if (readout.current) readout.current.value = `${held.cell.x},${held.cell.y}${size}`;
  };
  const begin = (cell: Cell) => {
    if (charAt(map, cell)) held.stroke = hand.press?.(cell);
    aim(cell);
  };
  const drop = () => {
    held.stroke = undefined;
    easel?.show(drawing);
  };
  const finish = (cell: Cell) => {
    const { stroke } = held;
    drop();
    if (stroke) stroke.end();
    else if (held.moved < TAP_PIXELS && charAt(map, cell)) hand.tap?.(cell);
  };

  const onPointerDown = (event: PointerEvent) => {
    if (!easel) return;
    canvas.current?.setPointerCapture(event.pointerId);
    held.pointers.set(event.pointerId, pointOf(event));
    const isTool = held.pointers.size === 1 && event.button === 0 && !event.shiftKey;
    [held.moved, held.span] = [isTool ? 0 : Infinity, 0];
    if (isTool) return begin(easel.cellAt(pointOf(event)));
    drop();
    if (event.button === 2) hand.sample?.(easel.cellAt(pointOf(event)));
  };
  const onPointerMove = (event: PointerEvent) => {
    if (!easel) return;
    const [from, to] = [held.pointers.get(event.pointerId), pointOf(event)];
    if (from) held.pointers.set(event.pointerId, to);
    if (!from || held.stroke) return isSame(easel.cellAt(to), held.cell) || aim(easel.cellAt(to));
    const [a, b] = held.pointers.values();
    held.moved += Math.hypot(to.x - from.x, to.y - from.y);
    easel.pan((to.x - from.x) / held.pointers.size, (to.y - from.y) / held.pointers.size);
    if (!a || !b) return;
    const span = Math.hypot(a.x - b.x, a.y - b.y);
    held.span ||= span;
    if (span < held.span * PINCH && span > held.span / PINCH) return;
    easel.zoomBy(Math.sign(span - held.span), { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    held.span = span;
  };
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    held.wheel += event.deltaY;
    if (Math.abs(held.wheel) < NOTCH) return;
    easel?.zoomBy(-Math.sign(held.wheel), pointOf(event));
    held.wheel = 0;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") drop();
    if (!arrow && event.key !== "Enter") return;
    event.preventDefault();
    held.moved = 0;
    if (arrow) aim(shifted(held.cell, arrow));
    else {
      begin(held.cell);
      finish(held.cell);
    }
    easel?.reveal(held.cell);
  };

  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass the arrows on. */}
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={`${mapText.board(map.name)}. ${mapText.boardHelp}`}
        {...{ onPointerDown, onPointerMove, onWheel, onKeyDown }}
        onPointerUp={(event) =>
          held.pointers.delete(event.pointerId) && easel && finish(easel.cellAt(pointOf(event)))
        }
        onPointerCancel={(event) => held.pointers.delete(event.pointerId) && drop()}
        onContextMenu={(event) => event.preventDefault()}
      />
      <div class="board-zoom always-dark">
        <output ref={readout} />
        <Press label={mapText.zoomOut} onClick={() => easel?.zoomBy(-1)}>
          −
        </Press>
        <Press label={mapText.fit} onClick={() => easel?.fit(map)}>
          <svg viewBox="0 0 16 16" width="16" aria-hidden="true">
            <path d="M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5" />
          </svg>
        </Press>
        <Press label={mapText.zoomIn} onClick={() => easel?.zoomBy(1)}>
          +
        </Press>
      </div>
    </div>
  );
}
