// Paints a scene without a browser: JSON on the standard input, raw RGBA on the standard output.
import { readFileSync } from "node:fs";
import { MOOD_LOOKS } from "../art/moods";
import { mix } from "../art/palette";
import { personPicture } from "../art/people";
import { Picture } from "../art/picture";
import { propPicture } from "../art/props";
import { Ground, PATCH } from "../art/terrain/ground";
import { TILE } from "../catalogue";
import { type Actor, lightsOf, type Scene, standing } from "../map/scene";

function paint(scene: Scene, people: readonly Actor[]): Picture {
  const picture = new Picture((scene.grid[0]?.length ?? 0) * TILE, scene.grid.length * TILE);
  const ground = new Ground(scene.grid);
  const side = PATCH * TILE;
  for (let y = 0; y < picture.height; y += side) {
    for (let x = 0; x < picture.width; x += side)
      picture.stamp(ground.patch(x / side, y / side), x, y);
  }
  const props = standing(scene.props);
  const layers = [
    ...props.map(({ prop, x, y, depth }) => ({ drawn: propPicture(prop, x, y), x, y, depth })),
    ...people.map(({ person, facing, x, y }) => ({
      drawn: personPicture(person ?? {}, facing),
      x,
      y: y - 0.5,
      depth: y,
    })),
  ];
  for (const { drawn, x, y } of layers.sort((a, b) => a.depth - b.depth))
    picture.stamp(drawn, x * TILE, y * TILE);
  applyMood(picture, scene);
  return picture;
}

function applyMood(picture: Picture, scene: Scene): void {
  const { tint, dark } = MOOD_LOOKS[scene.mood] ?? {};
  if (!tint) return;
  const light = new Picture(picture.width, picture.height);
  light.rect(0, 0, light.width, light.height, tint);
  for (const { x, y, radius, colour } of dark ? lightsOf(standing(scene.props), scene.grid) : []) {
    const glow = mix(colour, 0xffffff, 0.5);
    light.oval(x, y, radius, radius, (u, v) =>
      mix(light.colourAt(u, v), glow, Math.max(0, 1 - Math.hypot(u - x, v - y) / radius)),
    );
  }
  picture.bytes.forEach((value, index) => {
    picture.bytes[index] = (value * (light.bytes[index] ?? 0)) / 255;
  });
}

export function main(): number {
  const { people, ...scene }: Scene & { people: Actor[] } = JSON.parse(readFileSync(0, "utf8"));
  process.stdout.write(new Uint8Array(paint(scene, people).bytes.buffer));
  return 0;
}
