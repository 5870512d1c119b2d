// The game's own pictures, small.
import { useEffect, useRef } from "preact/hooks";
import { Picture, remembering } from "../../../saga/art/picture";
import { Ground } from "../../../saga/art/terrain/ground";
import { TILE } from "../../../saga/catalogue";

export function Swatch({ picture }: { picture: Picture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    canvas.current
      ?.getContext("2d")
      ?.putImageData(new ImageData(picture.bytes, picture.fullWidth), 0, 0);
  }, [picture]);
  return (
    <canvas
      ref={canvas}
      class="picture swatch"
      width={picture.fullWidth}
      height={picture.fullHeight}
    />
  );
}

export const terrainPicture = remembering((id: string) => {
  const [patch, tile] = [new Ground([[id]]).patch(0, 0), new Picture(TILE, TILE)];
  for (let y = 0; y < TILE; y++) {
    const start = ((y + TILE) * patch.fullWidth + TILE) * 4;
    tile.bytes.set(patch.bytes.subarray(start, start + TILE * 4), y * TILE * 4);
  }
  return tile;
});
