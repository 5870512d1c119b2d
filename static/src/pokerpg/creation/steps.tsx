// The three big choices: mode, region and starter.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Backdrop } from "../backdrops/Backdrop";
import { BossOnTheMap, useBossFor } from "../bosses/OnTheMap";
import { Icon } from "../parts/Icon";
import { Sprite } from "../parts/Sprite";
import { director } from "../sound/gate";
import { bossText } from "../text/bosses";
import { creationText } from "../text/start";
import type { CreationView } from "../views";
import { type Draft, localStarters, type Picks } from "./draft";

export interface StepProps {
  view: CreationView;
  draft: Draft;
  pick: (picks: Picks) => void;
}

interface OptionProps extends Omit<StepProps, "view"> {
  field: "mode" | "region" | "species";
  id: string;
  class: string;
  type?: string;
  isClosed?: boolean;
  children: ComponentChildren;
}

function Option({ field, id, draft, pick, ...props }: OptionProps) {
  return (
    <label class={`option ${props.class}`} data-type={props.type}>
      <input
        type="radio"
        name={field}
        checked={draft.setup[field] === id}
        disabled={props.isClosed}
        onChange={() => {
          pick({ [field]: id });
          if (field === "species") director?.cry(id);
        }}
      />
      {props.children}
    </label>
  );
}

export function ModeStep({ view, ...step }: StepProps) {
  const { summary, rules } = step.draft.mode;
  return (
    <fieldset class="step">
      <legend>{creationText.mode}</legend>
      <div class="modes">
        {view.modes.map(({ id, name }) => (
          <Option key={id} field="mode" id={id} class="mode-option" {...step}>
            {name}
          </Option>
        ))}
      </div>
      <details class="fold">
        <summary>
          <span>
            {summary} <u class="soft">{creationText.rules}</u>
          </span>
        </summary>
        <dl class="rules">
          {rules.map(({ id, label, description }) => (
            <div key={id}>
              <dt>{label}</dt>
              <dd>{description}</dd>
            </div>
          ))}
        </dl>
      </details>
    </fieldset>
  );
}

export function RegionStep({ view, ...step }: StepProps) {
  const boss = useBossFor(step.draft.mode.id);
  return (
    <fieldset class="step">
      <legend>{creationText.region}</legend>
      <div class="card-row regions">
        {view.regions.map(({ id, name, generation, biome, emblem }) => {
          const closure = step.draft.mode.closed_regions[id];
          return (
            <Option
              key={id}
              field="region"
              id={id}
              class="place-card"
              isClosed={closure !== undefined}
              {...step}
            >
              <span class="place-card-picture">
                <Backdrop biome={biome} still />
                <Sprite look={emblem} />
                <span class="chip">{creationText.generation(generation)}</span>
                {boss?.region?.id === id && <BossOnTheMap boss={boss} />}
                {closure && <Icon name="lock" />}
              </span>
              <strong>{name}</strong>
              {boss?.region?.id === id && <small>{bossText.onTheMap(boss.name)}</small>}
              {closure && <small>{closure}</small>}
            </Option>
          );
        })}
      </div>
    </fieldset>
  );
}

export function StarterStep({ view, ...step }: StepProps) {
  const [showsAll, setShowsAll] = useState(false);
  const { region, starter } = step.draft;
  const few = new Set([...localStarters(view, region), ...(starter ? [starter] : [])]);
  const shown = showsAll ? view.starters : [...few];
  return (
    <fieldset class="step">
      <legend>{creationText.starter}</legend>
      <div class="starters">
        {shown.map(({ id, name, look, types }) => (
          <Option key={id} field="species" id={id} class="starter" type={types[0]?.id} {...step}>
            <Sprite look={look} isAlive={id === starter?.id} />
            {name}
          </Option>
        ))}
        {shown.length < view.starters.length && (
          <button type="button" class="button" onClick={() => setShowsAll(true)}>
            {creationText.allStarters(view.starters.length)}
          </button>
        )}
      </div>
    </fieldset>
  );
}
