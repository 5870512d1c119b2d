// The world map: land rises from the sea around the places that the party knows.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Sprite } from "../../pokerpg/parts/Sprite";
import type { Look } from "../../pokerpg/views";
import { hash } from "../art/materials";
import { type Cell, TILE } from "../catalogue";
import { WorldRenderer } from "../map/WorldRenderer";
import { distance } from "../play/lay";
import type { Landmark } from "../play/views";
import { atlasText } from "./text";

const [COLUMNS, ROWS, MARGIN] = [48, 40, 4];
/** The canvas is drawn at this fraction of a map's size. */
const ZOOM = 0.75;
/** Each chapter's open ground and its wilds, in turn. */
const LANDS = [
  ["grass", "thicket"],
  ["gravel", "cliff"],
  ["grass", "field"],
  ["grass", "reeds"],
  ["paving", "hedge"],
  ["dry_grass", "dry_tall_grass"],
  ["forest_floor", "thicket"],
  ["snow", "ice_wall"],
  ["ash", "lava"],
  ["glow_moss", "glow_grass"],
] as const;

function cellOf({ at }: Landmark): Cell {
  const along = (share: number, tiles: number) =>
    MARGIN + Math.round((share / 100) * (tiles - 2 * MARGIN - 1));
  return { x: along(at.x, COLUMNS), y: along(at.y, ROWS) };
}

/** Every cell of every road, with the chapter that it belongs to. */
function roadsOf(world: readonly Landmark[]): (Cell & { chapter: number })[] {
  return world.flatMap((place) => {
    const cells = [{ ...cellOf(place), chapter: place.chapter }];
    for (const other of world.filter(
      ({ id, roads }) => place.roads.includes(id) && (id > place.id || !roads.includes(place.id)),
    )) {
      const [cell, end] = [cellOf(place), cellOf(other)];
      while (distance(cell, end)) {
        const axis = Math.abs(end.x - cell.x) > Math.abs(end.y - cell.y) ? "x" : "y";
        cell[axis] += Math.sign(end[axis] - cell[axis]);
        cells.push({ ...cell, chapter: place.chapter });
      }
    }
    return cells;
  });
}

function gridOf(world: readonly Landmark[]): string[][] {
  const roads = roadsOf(world);
  const terrainAt = (x: number, y: number) => {
    const gap = (cell: Cell) => Math.hypot(cell.x - x, cell.y - y);
    const nearest = roads.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
    const [open, wild] = LANDS[(nearest.chapter - 1) % LANDS.length] ?? LANDS[0];
    const inland = gap(nearest) + hash(x >> 1, y >> 1) * 1.2;
    if (gap(nearest) === 0) return "dirt";
    if (inland < 4.6)
      return inland > 2.3 && inland < 3.8 && hash(x >> 1, y >> 1, 1) > 0.35 ? wild : open;
    return inland < 5.6 ? "sand" : inland < 7.4 ? "water" : "deep_water";
  };
  return Array.from({ length: ROWS }, (_, y) =>
    Array.from({ length: COLUMNS }, (_, x) => terrainAt(x, y)),
  );
}

export function Atlas({ world, hero }: { world: readonly Landmark[]; hero: Look | undefined }) {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const renderer = new WorldRenderer(canvas.current);
    renderer.open({ grid: gridOf(world), props: [], mood: "day" });
    renderer.draw({ camera: { x: 0, y: 0 }, zoom: ZOOM, seconds: 0 });
    // The dialog has no size until it opens, just after this.
    requestAnimationFrame(() =>
      box.current
        ?.querySelector("[aria-current]")
        ?.scrollIntoView({ block: "center", inline: "center" }),
    );
  }, [world.length]);
  if (!world.length) return <p class="soft">{atlasText.empty}</p>;

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div ref={box} class="atlas" tabIndex={0}>
      <canvas ref={canvas} width={COLUMNS * TILE * ZOOM} height={ROWS * TILE * ZOOM} />
      <ul>
        {world.map((place) => {
          const { x, y } = cellOf(place);
          return (
            <li
              key={place.id}
              aria-current={place.is_here ? "location" : undefined}
              style={{ left: `${(x + 0.5) * TILE * ZOOM}px`, top: `${(y + 0.5) * TILE * ZOOM}px` }}
            >
              {place.is_here && hero && <Sprite look={hero} />}
              <span>{place.name ?? <abbr title={atlasText.unknown}>?</abbr>}</span>
              {place.is_here && <small class="visually-hidden">{atlasText.here}</small>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
