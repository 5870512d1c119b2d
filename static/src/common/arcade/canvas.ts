// Keeps a canvas as sharp as the screen, whatever its size on the page.

export interface Surface {
  context: CanvasRenderingContext2D;
  /** In CSS pixels, which are also the context's units. */
  width: number;
  height: number;
  /** Canvas pixels in a CSS pixel. */
  density: number;
}

export function contextOf(canvas: HTMLCanvasElement, opaque = false): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha: !opaque });
  if (!context) throw new Error("This browser has no 2D canvas.");
  return context;
}

/**
 * Call it at the start of each frame: it follows resizing, turning and zooming, and resets the
 * transform. CSS must give the canvas its size. Past `maxDensity`, pixels cost more than they show.
 */
export function fitCanvas(context: CanvasRenderingContext2D, maxDensity = 2): Surface {
  const { canvas } = context;
  const { clientWidth: width, clientHeight: height } = canvas;
  const density = Math.min(window.devicePixelRatio || 1, maxDensity);
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  // Assigning a size clears the canvas, even if it is the same size.
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  context.setTransform(density, 0, 0, density, 0, 0);
  return { context, width, height, density };
}
