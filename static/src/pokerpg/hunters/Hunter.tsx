// A hunter, standing behind their team. Every trade is the same body under its own gear.
import type { JSX } from "preact";
import { usePlayback } from "../playback/context";
import { friendsText } from "../text/friends";
import type { HunterView } from "../views";
import { Ball } from "./Ball";

const SKINS = ["#f6cfa8", "#dba272", "#b57847", "#7f4f2c"];
const HAIRS = ["#2b1d1a", "#5e3720", "#a8582a"];

interface Gear {
  behind?: JSX.Element;
  worn: JSX.Element;
}

const LONG_COAT = <path class="coat" d="M21 66l-3 28h13l3-24 4 24h14l-4-28z" />;

const GEAR: Record<HunterView["trade"], Gear> = {
  rookie: {
    behind: <rect class="trim" x="42" y="44" width="15" height="24" rx="5" />,
    worn: (
      <>
        <path class="coat" d="M20 20c0-15 28-15 28 0z" />
        <path class="trim" d="M34 17v4H11c0-4 10-5 23-4z" />
      </>
    ),
  },
  collector: {
    worn: (
      <>
        <path class="legs" d="M23 16V1h22v15z" />
        <path class="trim" d="M23 11h22v5H23z" />
        <rect class="legs" x="16" y="15" width="36" height="4" rx="2" />
        <circle cx="26" cy="26" r="4.5" fill="#fff6" />
        <path class="trim" d="M27 41v7l12-7v7z" />
      </>
    ),
  },
  tracker: {
    behind: (
      <>
        <path d="M48 112l8-84" />
        <ellipse cx="56" cy="18" rx="6.5" ry="11" fill="#fff8" />
        <path d="M50 14h12M50 21h12M56 8v21" stroke-width="0.7" />
      </>
    ),
    worn: (
      <>
        <path class="legs" d="M23 17c0-14 22-14 22 0z" />
        <path class="legs" d="M10 20c6-6 42-6 48 0-10 2-38 2-48 0z" />
        <path class="trim" d="M24 40h20l-11 12z" />
      </>
    ),
  },
  scientist: {
    worn: (
      <>
        {LONG_COAT}
        <path class="hair" d="M20 20l-3-9 7 1 1-8 7 4 5-7 4 8 8-2-1 7 5 3-5 5-8-6z" />
        <path d="M21 23h9v7h-9zM33 23h9v7h-9zM30 26h3" fill="#bfefff99" />
        <path class="trim" d="M31 42h5l1 16-4 4-3-4z" />
      </>
    ),
  },
  smuggler: {
    behind: <path class="trim" d="M44 42c14-8 22 12 18 24s-20 8-20-2z" />,
    worn: (
      <>
        <path class="legs" d="M20 20c-1-18 29-18 28 0z" />
        <rect class="coat" x="19" y="16" width="30" height="5" rx="2" />
        <path class="trim" d="M21 30h26c-2 8-8 10-15 17-6-7-10-10-11-17z" />
      </>
    ),
  },
  veteran: {
    behind: <path class="trim" d="M26 41h20c8 14 15 36 16 56l-40-4z" />,
    worn: (
      <>
        {LONG_COAT}
        <path d="M20 23c-4-19 30-21 29 1l-1 9-5-2-2-12c-7 0-13-1-17-2z" fill="#e4e2ee" />
        <circle cx="33" cy="45" r="3" fill="#ffcb3d" />
      </>
    ),
  },
};

export function HunterFigure({ hunter: { trade, roll, ball, balls } }: { hunter: HunterView }) {
  const player = usePlayback();
  const latest = player.cues.value.at(-1)?.cue;
  const isThrowing = latest?.kind === "ball" && latest.step === "flies";
  const { behind, worn } = GEAR[trade];
  return (
    <svg
      class="hunter"
      viewBox="0 0 64 118"
      aria-hidden="true"
      data-trade={trade}
      data-throwing={isThrowing || undefined}
      style={{ "--skin": SKINS[roll % SKINS.length], "--hair": HAIRS[roll % HAIRS.length] }}
    >
      <ellipse cx="34" cy="113" rx="22" ry="4" fill="#0004" stroke="none" />
      {behind}
      <path class="legs" d="M24 70h21l3 38h-9l-5-26-4 26h-9z" />
      <path class="boots" d="M21 105h9v8H15c0-4 3-5 6-5zM39 105h9v8H34c0-4 2-5 5-5z" />
      <path class="coat" d="M27 40h14c5 1 6 5 6 10l1 22H21l1-22c0-5 1-9 5-10z" />
      <path class="boots" d="M21 68h27v5H21z" />
      <path class="coat" d="M43 42c7 3 12 12 11 17l-8 9-4-4 5-7-6-7z" />
      <circle class="skin" cx="43" cy="67" r="3.5" />
      <path class="hair" d="M20 24c-3-20 31-20 29 0l-1 11-12 2z" />
      <path class="skin" d="M21 20c7 0 14-1 19-3l3 9c4-2 4 5 0 6-3 10-22 11-22-4z" />
      <path d="M26 25v3M36 25v3M23 22l5 1.5M39 22l-5 1.5M28 33c2 1.5 5 1 7-1" fill="none" />
      {worn}
      <g class="hunter-arm">
        <path class="coat" d="M26 42l1 8-12 9c-3 1-6-1-7-4l-2-8 6-2 3 5z" />
        <circle class="skin" cx="8.5" cy="44" r="3.8" />
        {balls > 0 && !isThrowing && (
          <svg x="2" y="31" width="12" height="12" aria-hidden="true">
            <Ball ball={ball.id} />
          </svg>
        )}
      </g>
    </svg>
  );
}

export function HunterChip({ hunter: { name, ball, balls } }: { hunter: HunterView }) {
  return (
    <span class="chip hunter-chip">
      {name}
      <span role="img" aria-label={friendsText.ballsLeft(ball.label, balls)}>
        {Array.from({ length: balls }, (_, index) => (
          <Ball key={index} ball={ball.id} />
        ))}
      </span>
    </span>
  );
}
