// A hunter's ball: on the belt, or at work on the stage.
import type { BallState } from "../playback/stage";
import "./hunters.css";

export function Ball({ ball }: { ball: string }) {
  return (
    <svg class="ball" data-ball={ball} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="10.5" fill="#f6f4ff" />
      <path class="ball-cap" d="M1.5 12a10.5 10.5 0 0121 0z" />
      <path class="ball-stripes" d="M6 5.5l2.5 3.5M18 5.5L15.5 9" />
      <path d="M1.5 12h21" />
      <circle cx="12" cy="12" r="10.5" fill="none" />
      <circle class="ball-button" cx="12" cy="12" r="3.2" />
    </svg>
  );
}

export function ThrownBall({ ball, step }: BallState) {
  return (
    <span class="thrown-ball" data-step={step}>
      <Ball ball={ball} />
    </span>
  );
}
