// Lays a mood over a drawn map: its tint, its pools of light, its haze and what floats in its air.
import { hash, wrap } from "../art/materials";
import type { Air, Mood } from "../art/moods";
import { type Colour, css, mix } from "../art/palette";
import { remembering } from "../art/picture";
import { blankCanvas } from "./canvases";
import type { Box, Light } from "./scene";

/** Light is soft, so it is worked out at a fraction of the resolution. */
const COARSENESS = 4;
const HAZE_BANKS = 5;

const glow = remembering((colour: Colour) => {
  const context = blankCanvas(64, 64);
  const fade = context.createRadialGradient(32, 32, 4, 32, 32, 32);
  fade.addColorStop(0, css(colour));
  fade.addColorStop(1, css(colour, 0));
  context.fillStyle = fade;
  context.fillRect(0, 0, 64, 64);
  return context.canvas;
});

export class Atmosphere {
  private readonly lightMap = blankCanvas(1, 1);

  draw(
    context: CanvasRenderingContext2D,
    view: Box,
    mood: Mood,
    lights: readonly Light[],
    seconds: number,
  ): void {
    if (mood.tint) {
      context.globalCompositeOperation = "multiply";
      context.fillStyle = css(mood.tint);
      if (mood.dark) this.drawLights(context, view, mood.tint, lights, seconds);
      else context.fillRect(view.x, view.y, view.width, view.height);
      context.globalCompositeOperation = "source-over";
    }
    if (mood.haze) drawHaze(context, view, mood.haze, seconds);
    if (mood.air) drawAir(context, view, mood.air, seconds);
    context.globalAlpha = 1;
  }

  private drawLights(
    context: CanvasRenderingContext2D,
    view: Box,
    tint: Colour,
    lights: readonly Light[],
    seconds: number,
  ): void {
    const map = this.lightMap;
    const [width, height] = [
      Math.ceil(view.width / COARSENESS),
      Math.ceil(view.height / COARSENESS),
    ];
    if (map.canvas.width !== width || map.canvas.height !== height)
      Object.assign(map.canvas, { width, height });
    map.fillStyle = css(tint);
    map.fillRect(0, 0, width, height);
    for (const light of lights) {
      const radius =
        (light.radius * (1 + Math.sin(seconds * 5 + light.colour) * 0.025)) / COARSENESS;
      const [x, y] = [(light.x - view.x) / COARSENESS, (light.y - view.y) / COARSENESS];
      if (x < -radius || y < -radius || x > width + radius || y > height + radius) continue;
      map.drawImage(
        glow(mix(light.colour, 0xffffff, 0.5)),
        x - radius,
        y - radius,
        radius * 2,
        radius * 2,
      );
    }
    context.drawImage(map.canvas, view.x, view.y, width * COARSENESS, height * COARSENESS);
  }
}

function drawHaze(
  context: CanvasRenderingContext2D,
  view: Box,
  colour: Colour,
  seconds: number,
): void {
  const [width, height] = [420, 170];
  context.globalAlpha = 0.26;
  for (let bank = 0; bank < HAZE_BANKS; bank++) {
    const x = wrap(hash(bank, 1) * 4000 + seconds * (6 + bank * 2) - view.x, view.width + width);
    const y = wrap(hash(bank, 2) * 4000 - view.y, view.height + height);
    context.drawImage(glow(colour), view.x + x - width, view.y + y - height, width, height);
  }
}

function drawAir(context: CanvasRenderingContext2D, view: Box, air: Air, seconds: number): void {
  context.fillStyle = css(air.colour);
  const count = (air.density * view.width * view.height) / 100_000;
  for (let speck = 0; speck < count; speck++) {
    const travelled = seconds * (0.6 + hash(speck, 0) * 0.8);
    const x = hash(speck, 1) * 4000 + air.drift[0] * travelled + Math.sin(seconds + speck) * 6;
    const y = hash(speck, 2) * 4000 + air.drift[1] * travelled;
    context.globalAlpha = air.twinkles ? Math.max(0, Math.sin(seconds * 1.6 + speck * 2.4)) : 0.8;
    context.fillRect(
      view.x + Math.round(wrap(x - view.x, view.width)),
      view.y + Math.round(wrap(y - view.y, view.height)),
      ...air.size,
    );
  }
}
