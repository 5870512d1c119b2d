// The palette and the strokes that every drawing shares.

export type Pen = CanvasRenderingContext2D;

export const INK = "#38215f";
export const SHADOW = "#38215f24";
export const WHITE = "#ffffff";
export const YELLOW = "#ffd84d";

export function oval(pen: Pen, x: number, y: number, across: number, down = across): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
}

export function star(pen: Pen, x: number, y: number, radius: number, turn = 0): void {
  pen.beginPath();
  for (let point = 0; point < 10; point++) {
    const angle = turn + (point * Math.PI) / 5;
    const reach = point % 2 === 0 ? radius : radius * 0.52;
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.closePath();
}

export function outline(pen: Pen, width: number): void {
  pen.strokeStyle = INK;
  pen.lineWidth = width;
  pen.lineJoin = "round";
  pen.lineCap = "round";
  pen.stroke();
}

/** Fills the current path, and outlines it if given a width. */
export function paint(pen: Pen, colour: string, outlineWidth = 0): void {
  pen.fillStyle = colour;
  pen.fill();
  if (outlineWidth > 0) outline(pen, outlineWidth);
}

/** Heavy letters in a thick outline, centred on the origin: legible on any colour. */
export function lettering(pen: Pen, text: string, size: number, colour = WHITE): void {
  pen.font = `900 ${size}px Nunito, system-ui, sans-serif`;
  pen.letterSpacing = "1px";
  pen.textAlign = "center";
  pen.lineJoin = "round";
  pen.lineWidth = size / 4.5;
  pen.strokeStyle = INK;
  pen.strokeText(text, 0, size * 0.35);
  pen.fillStyle = colour;
  pen.fillText(text, 0, size * 0.35);
}

/** Draws with the origin moved to a point. */
export function at(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}
