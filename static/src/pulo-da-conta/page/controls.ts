// Turns keys and fingers into the game's input.
import type { Input } from "../rules/game";

type Action = "left" | "right" | "jump" | "nothing";

const KEYS: Record<string, Action> = {
  KeyA: "left",
  ArrowLeft: "left",
  KeyD: "right",
  ArrowRight: "right",
  KeyW: "jump",
  ArrowUp: "jump",
  Space: "jump",
  ArrowDown: "nothing",
};

export interface Listener {
  /** While it is false, the keyboard belongs to the page. */
  isPlaying(): boolean;
  restart(): void;
}

export class Controls {
  /** By key code or pointer id, oldest first. */
  private readonly held = new Map<string | number, Action>();
  private wantsJump = false;
  private readonly buttons: HTMLElement[];

  constructor(pad: HTMLElement, listener: Listener) {
    this.buttons = [...pad.querySelectorAll("button")];
    this.watchKeys(listener);
    this.watchFingers(pad);
  }

  /** A tap shorter than a step still jumps. With both ways held, the newer wins. */
  take(): Input {
    const way = [...this.held.values()].findLast((held) => held === "left" || held === "right");
    const jump = this.wantsJump;
    this.wantsJump = false;
    return { steer: way === "left" ? -1 : way === "right" ? 1 : 0, jump };
  }

  releaseAll(): void {
    this.held.clear();
    this.wantsJump = false;
    this.showHeld();
  }

  private press(source: string | number, action: Action): void {
    if (action === "jump" && this.held.get(source) !== action) this.wantsJump = true;
    this.held.set(source, action);
    this.showHeld();
  }

  private release(source: string | number): void {
    this.held.delete(source);
    this.showHeld();
  }

  private showHeld(): void {
    const actions: unknown[] = [...this.held.values()];
    for (const button of this.buttons) {
      button.classList.toggle("held", actions.includes(button.dataset.action));
    }
  }

  private watchKeys(listener: Listener): void {
    addEventListener("keydown", (event) => {
      if (!listener.isPlaying() || event.ctrlKey || event.metaKey || event.altKey) return;
      const action = KEYS[event.code];
      if (action) event.preventDefault();
      if (event.repeat) return;
      if (action) this.press(event.code, action);
      else if (event.key.toLowerCase() === "r") listener.restart();
    });
    addEventListener("keyup", (event) => {
      // Firefox presses a focused button when Space comes up.
      if (listener.isPlaying() && KEYS[event.code]) event.preventDefault();
      // macOS reports no other key's release while Command is down.
      if (event.key === "Meta") this.releaseAll();
      this.release(event.code);
    });
  }

  private watchFingers(pad: HTMLElement): void {
    const actionUnder = ({ clientX, clientY }: PointerEvent) => {
      const under = document.elementFromPoint(clientX, clientY);
      return this.buttons.find((button) => button === under)?.dataset.action as Action | undefined;
    };
    pad.addEventListener("pointerdown", (event) => {
      const action = actionUnder(event);
      if (action) this.press(event.pointerId, action);
    });
    // A thumb may roll from one button to the next without lifting.
    pad.addEventListener("pointermove", (event) => {
      const action = this.held.has(event.pointerId) && actionUnder(event);
      if (action) this.press(event.pointerId, action);
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, (event) => this.release(event.pointerId));
    }
    // Enter and assistive technology click with no pointer.
    pad.addEventListener("click", ({ detail, target }) => {
      const action = (target as HTMLElement).dataset.action as Action | undefined;
      if (detail > 0 || !action) return;
      this.press("click", action);
      setTimeout(() => this.release("click"), 150);
    });
    pad.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
