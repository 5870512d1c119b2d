// Joins the simulation, the canvas and the HUD in one loop.

import "../common/theme.css";
import "./hud/styles/parts.css";
import "./hud/styles/cockpit.css";
import "./hud/styles/screens.css";
import { render } from "preact";
import { startLoop } from "../common/arcade/loop";
import { followReports } from "../common/reports/waiting";
import { STEP } from "./flight/state";
import { App } from "./hud/App";
import { watchForFaults } from "./hud/reporting";
import { type Balance, parseBalance } from "./rules/balance";
import { Scene } from "./scene/scene";
import { listen } from "./session/controls";
import { Session } from "./session/session";

/** The HUD's figures need fewer frames than the canvas. Any input redraws it at once. */
const HUD_SECONDS = 0.1;
const BALANCE_WAIT_MS = 1500;

export function play(balance: Balance): Session {
  const canvas = document.getElementById("space") as HTMLCanvasElement;
  const hud = document.getElementById("hud") as HTMLElement;
  const scene = new Scene(canvas);
  const session = new Session(balance, scene.effects);
  let sinceHud = HUD_SECONDS;
  let clear = hud.getBoundingClientRect();

  /** A new run takes the live pack's balance, or the last one seen if the site is out of reach. */
  async function startRun(): Promise<void> {
    try {
      const signal = AbortSignal.timeout(BALANCE_WAIT_MS);
      const response = await fetch(canvas.dataset.balanceUrl ?? "", { signal });
      session.balance = parseBalance(await response.json());
    } catch {
      // The game needs no server.
    }
    session.startRun();
  }

  watchForFaults(session);
  followReports();
  listen(session, scene, canvas);
  for (const input of ["click", "keydown", "pointerover", "resize"]) {
    addEventListener(input, () => {
      sinceHud = HUD_SECONDS;
    });
  }

  startLoop({
    stepSeconds: STEP,
    speed: () => session.speed,
    step: () => session.step(),
    draw(blend, seconds) {
      session.pass(seconds);
      sinceHud += seconds;
      if (sinceHud >= HUD_SECONDS) {
        sinceHud = 0;
        render(<App session={session} onStart={startRun} />, hud);
        clear = (hud.querySelector(".clear") ?? hud).getBoundingClientRect();
      }
      const { flight, hand: focus, speed } = session;
      const isMoving = flight.run.phase === "flight";
      const hasGuides = session.isOnStretch;
      const frame = { flight, focus, clear, hasGuides, seconds: seconds * speed };
      scene.draw({ ...frame, blend: isMoving ? blend : 1 });
    },
  });
  return session;
}
