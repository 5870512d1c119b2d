// The ways into the tutorial and out of it: all of it that the first screen loads.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { addresses } from "../addresses";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { tourText } from "../text/tour";
import { isNewcomer, leaveTour, startTour, stopOffering } from "./visit";
import "./doors.css";

interface WelcomeProps {
  journeys?: { under_way: unknown[]; finished: unknown[] };
  children: ComponentChildren;
}

/** Stands in for its children on a device that has met neither the tutorial nor a journey. */
export function Welcome({ journeys, children }: WelcomeProps) {
  const hasPlayed = Boolean(journeys?.under_way.length || journeys?.finished.length);
  useEffect(() => {
    if (hasPlayed) stopOffering();
  }, [hasPlayed]);
  if (hasPlayed || !isNewcomer.value) return children;
  return (
    <section class="welcome card" aria-label={tourText.title}>
      <h2>{tourText.welcome}</h2>
      <p>{tourText.pitch}</p>
      <button type="button" class="button primary large" onClick={startTour}>
        <Icon name="play" />
        {tourText.begin}
      </button>
      <Link to={addresses.creation} class="button" onFollow={stopOffering}>
        {tourText.skipToCreation}
      </Link>
    </section>
  );
}

export function TutorialButton({ class: style = "button" }: { class?: string }) {
  return (
    <button type="button" class={style} onClick={startTour}>
      <Icon name="help" />
      <span>{tourText.title}</span>
    </button>
  );
}

export function SkipTour() {
  return (
    <button type="button" class="button secondary skip-tour top-bar-end" onClick={leaveTour}>
      {tourText.skip}
      <span class="visually-hidden">{tourText.skipWhat}</span>
    </button>
  );
}
