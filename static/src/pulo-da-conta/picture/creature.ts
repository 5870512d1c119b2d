// The purple creature, drawn with its feet at the origin.
import { CREATURE_SIZE } from "../rules/game";
import { INK, outline, oval, type Pen, paint, WHITE, YELLOW } from "./shapes";

const RADIUS = CREATURE_SIZE / 2;

export interface Pose {
  /** From -1, running left, to 1. */
  lean: number;
  /** Above 0 it is taller and thinner. */
  stretch: number;
  /** How far the antennae's tips swing. */
  sway: number;
  isBlinking: boolean;
  mouth: "smile" | "grin" | "oops";
}

function drawAntenna(pen: Pen, side: number, pose: Pose): void {
  const tip = side * 12 + pose.sway - pose.lean * 5;
  pen.beginPath();
  pen.moveTo(side * 6, -RADIUS + 2);
  pen.quadraticCurveTo(side * 6, -RADIUS - 8, tip, -RADIUS - 12);
  outline(pen, 2);
  oval(pen, tip, -RADIUS - 13, 4);
  paint(pen, YELLOW, 2);
}

function drawEye(pen: Pen, side: number, pose: Pose): void {
  const x = side * 7 + pose.lean * 2;
  oval(pen, x, -4, 5.5, pose.isBlinking ? 0.6 : 7);
  paint(pen, WHITE, 1.5);
  if (pose.isBlinking) return;
  oval(pen, x + pose.lean * 2, -4.5, 2.9, 3.6);
  paint(pen, INK);
  oval(pen, x + pose.lean * 2 + 1, -6, 1.1);
  paint(pen, WHITE);
}

function drawMouth(pen: Pen, { lean, mouth }: Pose): void {
  pen.beginPath();
  if (mouth === "smile") {
    pen.arc(lean * 2, 5, 6.5, 0.18 * Math.PI, 0.82 * Math.PI);
    outline(pen, 2.2);
    return;
  }
  if (mouth === "grin") pen.arc(lean * 2, 7, 6, 0, Math.PI);
  else pen.arc(0, 10, 3.2, 0, 2 * Math.PI);
  pen.closePath();
  paint(pen, "#ff8fb3", 2);
}

export function drawCreature(pen: Pen, pose: Pose): void {
  pen.scale(1 - pose.stretch, 1 + pose.stretch);
  pen.translate(0, -RADIUS - 1);
  pen.rotate(pose.lean * 0.16);
  for (const side of [-1, 1]) drawAntenna(pen, side, pose);
  oval(pen, 0, 0, RADIUS);
  paint(pen, "#9d6bf5", 3);
  oval(pen, -7, -13.5, 5, 2.4);
  paint(pen, "#ffffff59");
  for (const side of [-1, 1]) {
    oval(pen, side * 12.5 + pose.lean, 6, 3.2, 2.2);
    paint(pen, "#ffa3d1");
    drawEye(pen, side, pose);
  }
  drawMouth(pen, pose);
}
