// The one ad that a screen may have, and the question of a first visit.
import { useEffect, useState } from "preact/hooks";
import { answer, giveAnswer } from "./answer";
import { loadGoogle, requestAd } from "./google";
import { adsText as text } from "./texts";
import type { Unit } from "./units";
import "./placement.css";

export function Placement({ unit }: { unit: Unit }) {
  const [isLoaded, setLoaded] = useState(false);
  useEffect(() => void loadGoogle(unit.client).then(setLoaded), [unit.client]);
  return (
    <>
      {isLoaded && unit.slot && <Slot unit={unit} />}
      {!answer.value && <Question />}
    </>
  );
}

function Slot({ unit }: { unit: Unit }) {
  useEffect(requestAd, []);
  return (
    <aside class="placement" aria-label={text.label}>
      <small>{text.label}</small>
      <ins
        class="adsbygoogle"
        data-ad-client={unit.client}
        data-ad-slot={unit.slot}
        data-ad-format="horizontal"
      />
    </aside>
  );
}

/** Both answers look the same, and the page works with neither. */
function Question() {
  return (
    <section class="placement-question card" aria-label={text.title}>
      <p>
        {text.question} <a href="/privacidade/#anuncios">{text.more}</a>
      </p>
      <button type="button" class="button secondary" onClick={() => giveAnswer("denied")}>
        {text.refuse}
      </button>
      <button type="button" class="button secondary" onClick={() => giveAnswer("granted")}>
        {text.accept}
      </button>
    </section>
  );
}
