// The frame-rate benchmark's scene: a crowded 100 by 100 map, crossed on foot.
import { hash, noise } from "../art/materials";
import { PROPS } from "../catalogue";
import { Mirror, mapOf, objectAt } from "../play/mirror";
import { Stroll } from "../play/Stroll";

const SIDE = 100;
const ROAD = 50;
const BANDS = 'W~~w::..""*.TT^^';
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const somewhere = (index: number, seed: number) => ({
  x: Math.floor(hash(index, 0, seed) * SIDE),
  y: Math.floor(hash(index, 1, seed) * SIDE),
});

export function crowdedMap(mood: string) {
  const props = [...PROPS.keys()];
  return mapOf(
    times(SIDE, () => ".".repeat(SIDE)),
    {
      mood,
      rows: times(SIDE, (y) =>
        times(SIDE, (x) =>
          y === ROAD ? ";" : BANDS[Math.floor(noise(x, y, 8) * BANDS.length)],
        ).join(""),
      ),
      props: times(800, (index) => ({
        id: props[index % props.length] ?? "",
        ...somewhere(index, 1),
      })),
    },
  );
}

/** Always onto ground that has not been painted yet. */
function walking(canvas: HTMLCanvasElement, mood: string) {
  const people = times(150, (index) =>
    objectAt(somewhere(index, 2), { figure: { person: { hat: "straw" } }, marker: "new_quest" }),
  );
  const server = new Mirror(
    { x: 12, y: ROAD },
    people.filter(({ cells }) => cells[0]?.y !== ROAD),
  );
  const stroll = new Stroll(canvas, { map: crowdedMap(mood) }, server, () =>
    times(4, () => ({ species: "pikachu", is_shiny: false })),
  );
  stroll.camera.fit(innerWidth, innerHeight);
  stroll.walker.hold("E");
  return () => {
    server.pass(1 / 60);
    stroll.frame(1 / 60);
  };
}

let frame = () => {};

export function start(trial: string): void {
  const canvas = document.querySelector("canvas");
  if (!canvas) throw new Error("The page has no canvas");
  canvas.style.imageRendering = "pixelated";
  frame = walking(canvas, trial.endsWith("night") ? "night" : "day");
}

export async function hold(frames: number): Promise<number> {
  const began = performance.now();
  for (let left = frames; left > 0; left--) {
    await new Promise(requestAnimationFrame);
    frame();
  }
  return (performance.now() - began) / 1000;
}
