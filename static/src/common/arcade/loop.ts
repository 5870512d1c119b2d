// A fixed-step game loop: the game plays the same at any refresh rate.

/** After a stall or a hidden tab, the game resumes instead of racing to catch up. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Turns the time between frames into whole steps, and carries the rest over. */
export class Stepper {
  private owed = 0;

  constructor(private readonly stepSeconds: number) {}

  stepsFor(frameSeconds: number, speed = 1): number {
    this.owed += (Math.min(frameSeconds, LONGEST_FRAME_SECONDS) * speed) / this.stepSeconds;
    const steps = Math.floor(this.owed);
    this.owed -= steps;
    return steps;
  }

  /** How far the clock is into the next step, from 0 to 1: for drawing between two states. */
  get blend(): number {
    return this.owed;
  }
}

export interface Loop {
  stepSeconds: number;
  step(): void;
  /** `frameSeconds` is real time, whatever the speed. */
  draw(blend: number, frameSeconds: number): void;
  /** 0 pauses the steps, and drawing goes on. */
  speed?(): number;
}

/** Returns the function that stops it. */
export function startLoop(loop: Loop): () => void {
  const stepper = new Stepper(loop.stepSeconds);
  let before: number | undefined;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    const seconds = Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    before = now;
    for (let left = stepper.stepsFor(seconds, loop.speed?.()); left > 0; left--) loop.step();
    loop.draw(stepper.blend, seconds);
  });
  return () => cancelAnimationFrame(request);
}
