// The Saga's own step: who sets out beside the player.
import { useState } from "preact/hooks";
import { CallingNote } from "../company/CallingNote";
import { Sprite } from "../parts/Sprite";
import { companyText } from "../text/company";
import { creationText } from "../text/start";
import { localStarters } from "./draft";
import type { StepProps } from "./steps";

export function CompanionsStep({ view, draft, pick }: StepProps) {
  const [showsAll, setShowsAll] = useState(false);
  const chosen = draft.setup.companions ?? [];
  const local = localStarters(view, draft.region);
  const others = view.starters.filter(({ id }) => id !== draft.starter?.id);
  const shown = others.filter((one) => showsAll || local.includes(one) || chosen.includes(one.id));
  const toggle = (id: string) => {
    const companions = chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen, id];
    pick({ companions: companions.join() });
  };
  return (
    <fieldset class="step">
      <legend>{creationText.companions}</legend>
      <p class="soft">{creationText.companionsHelp(chosen.length, draft.mode.companions)}</p>
      <div class="starters">
        {shown.map(({ id, name, look, types, calling }) => (
          <label key={id} class="option starter" data-type={types[0]?.id}>
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              disabled={chosen.length >= draft.mode.companions && !chosen.includes(id)}
              onChange={() => toggle(id)}
            />
            <Sprite look={look} isAlive={chosen.includes(id)} />
            {name}
            <small>{calling.tag.label}</small>
          </label>
        ))}
        {shown.length < others.length && (
          <button type="button" class="button" onClick={() => setShowsAll(true)}>
            {creationText.allStarters(others.length)}
          </button>
        )}
      </div>
      <details class="fold">
        <summary>{companyText.callingsTitle}</summary>
        <p class="soft">{companyText.callingsHelp}</p>
        {view.callings.map((calling) => (
          <CallingNote key={calling.tag.id} calling={calling} />
        ))}
      </details>
    </fieldset>
  );
}
