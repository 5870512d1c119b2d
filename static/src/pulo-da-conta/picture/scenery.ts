// The sky, its clouds and the lawn.
import type { View } from "../rules/camera";
import { oval, type Pen, paint, WHITE, YELLOW } from "./shapes";

/** Across and down as shares of the view, and a size. Bigger clouds are nearer and move more. */
const CLOUDS = [
  [0.14, 0.3, 1],
  [0.84, 0.42, 1.25],
  [0.42, 0.58, 0.7],
  [0.68, 0.12, 0.8],
  [0.1, 0.72, 0.9],
  [0.9, 0.88, 0.65],
] as const;
const PUFFS = [
  [-34, 4, 18],
  [-10, -8, 26],
  [20, -2, 21],
  [40, 7, 15],
] as const;
const OFF_SCREEN = 80;

/** Leaving by one edge, a cloud comes back by the other. */
function wrapped(position: number, size: number): number {
  return ((position + OFF_SCREEN) % (size + 2 * OFF_SCREEN)) - OFF_SCREEN;
}

function drawClouds(pen: Pen, view: View, climbed: number, seconds: number): void {
  for (const [across, down, size] of CLOUDS) {
    const x = wrapped(across * view.width + seconds * 6 * size, view.width);
    const y = wrapped(down * view.height + climbed * 0.3 * size, view.height);
    pen.beginPath();
    pen.roundRect(x - 36 * size, y, 78 * size, 22 * size, 4);
    for (const [right, lower, radius] of PUFFS) {
      pen.moveTo(x + (right + radius) * size, y + lower * size);
      pen.arc(x + right * size, y + lower * size, radius * size, 0, 2 * Math.PI);
    }
    paint(pen, "#ffffffb0");
  }
}

function drawLawn(pen: Pen, view: View, top: number): void {
  oval(pen, view.width * 0.16, top + 44, view.width * 0.42, 78);
  paint(pen, "#d3f2cf");
  oval(pen, view.width * 0.86, top + 44, view.width * 0.38, 64);
  paint(pen, "#c2edc0");

  pen.beginPath();
  pen.rect(0, top, view.width, view.height - top);
  for (let x = 8; x < view.width + 16; x += 26) {
    pen.moveTo(x + 16, top + 7);
    pen.arc(x, top + 7, 16, 0, 2 * Math.PI);
  }
  paint(pen, "#8fdc86");

  for (let x = 22, count = 0; x < view.width; x += 67, count++) {
    const y = top + 6 + ((count * 7) % 13);
    for (let petal = 0; petal < 5; petal++) {
      oval(pen, x + 4 * Math.sin(petal * 1.257), y - 4 * Math.cos(petal * 1.257), 2.8);
      paint(pen, count % 2 === 0 ? WHITE : "#ffc4e1");
    }
    oval(pen, x, y, 2.4);
    paint(pen, YELLOW);
  }
}

export function drawScenery(pen: Pen, view: View, climbed: number, seconds: number): void {
  const sky = pen.createLinearGradient(0, 0, 0, view.height);
  sky.addColorStop(0, "#96d7ff");
  sky.addColorStop(0.5, "#cdeeff");
  sky.addColorStop(0.85, "#f8fdff");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, view.width + 1, view.height + 1);
  drawClouds(pen, view, climbed, seconds);
  // The lawn sinks as the creature climbs, but a strip of it always shows.
  const lawn = Math.max(view.footer + 18 - climbed * 0.25, 30);
  drawLawn(pen, view, view.height - lawn);
}
