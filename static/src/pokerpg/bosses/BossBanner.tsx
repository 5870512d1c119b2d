// A boss in its glowing box, wherever it is announced.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TypeChips } from "../parts/Chips";
import { Confirmation } from "../parts/Dialog";
import { notify } from "../parts/notices";
import { Sprite } from "../parts/Sprite";
import { bossText as text } from "../text/bosses";
import { MechanicsButton } from "./BossSigns";
import type { BossCalendar, BossCard } from "./requests";
import "./bosses.css";

interface BossBannerProps {
  boss: BossCard;
  /** A few words over its name. */
  heading: string;
  facts: (string | false | null)[];
  /** Its buttons. */
  children?: ComponentChildren;
}

export function BossBanner({ boss, heading, facts, children }: BossBannerProps) {
  return (
    <section class="boss-banner always-dark" aria-label={text.weekly}>
      <span class="boss-portrait">
        <Sprite look={boss.look} isAlive />
      </span>
      <header>
        <small>☄️ {heading}</small>
        <h2>{boss.name}</h2>
        <span class="chips">
          <TypeChips types={boss.types} />
        </span>
      </header>
      <div class="boss-words">
        <p>{boss.description}</p>
        <ul>{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
      </div>
      <div class="button-row">
        <MechanicsButton mechanics={boss.mechanics} class="button">
          {text.mechanics}
        </MechanicsButton>
        {children}
      </div>
    </section>
  );
}

export function weekHeading({ has_begun, seconds_left }: BossCalendar): string {
  return has_begun
    ? `${text.weekly} · ${text.leavesIn(seconds_left)}`
    : `${text.first} · ${text.arrivesIn(seconds_left)}`;
}

interface AttemptButtonProps {
  boss: BossCard;
  readyAt: number | null;
  refusal: string | null;
  onConfirm: () => void;
}

/** Asks before spending the attempt. The server judges the wait; this only shows it. */
export function AttemptButton({ boss, readyAt, refusal, onConfirm }: AttemptButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const wait = useIsAhead(readyAt) && readyAt ? text.readyAt(readyAt) : null;
  return (
    <>
      <button
        type="button"
        class="button primary"
        aria-disabled={Boolean(refusal ?? wait)}
        onClick={() => (refusal ? notify(refusal) : setAsking(true))}
      >
        {text.challenge}
      </button>
      {(wait ?? refusal) && <p class="refusal">{wait ?? refusal}</p>}
      {isAsking && (
        <Confirmation
          title={text.confirm(boss.name)}
          text={wait ?? text.stakes}
          action={text.fight}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function useIsAhead(moment: number | null): boolean {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (moment === null) return;
    const timer = setTimeout(() => setNow(moment * 1000), moment * 1000 - Date.now());
    return () => clearTimeout(timer);
  }, [moment]);
  return moment !== null && moment * 1000 > now;
}
