// What every group of settings is made of.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { attempt } from "../account/account";
import "./settings.css";

export function SettingsCard({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="settings-card card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface SwitchProps {
  label: string;
  about?: string;
  isOn: boolean;
  isDisabled?: boolean;
  /** If it fails, the player is told why. */
  onSwitch: (isOn: boolean) => Promise<void> | void;
}

/** It moves only once `isOn` does, so it never shows a choice that did not take. */
export function Switch({ label, about, isOn, isDisabled, onSwitch }: SwitchProps) {
  const [isBusy, setBusy] = useState(false);
  const id = useId();
  const flip = async () => {
    if (isBusy) return;
    setBusy(true);
    await attempt(Promise.resolve(onSwitch(!isOn)), () => {});
    setBusy(false);
  };
  return (
    <button
      type="button"
      role="switch"
      class="settings-switch"
      aria-checked={isOn}
      aria-busy={isBusy}
      aria-labelledby={id}
      aria-describedby={about && `${id}-about`}
      disabled={isDisabled}
      onClick={flip}
    >
      <strong id={id}>{label}</strong>
      {about && (
        <small id={`${id}-about`} class="soft">
          {about}
        </small>
      )}
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  /** For a card whose title already says it. */
  isLabelHidden?: boolean;
  options: readonly Value[];
  chosen: Value;
  onChoose: (option: Value) => void;
  /** What an option shows. */
  children: (option: Value) => ComponentChildren;
  class?: string;
}

/** One of a few options, as radio buttons side by side. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="settings-choice">
      <legend class={props.isLabelHidden ? "visually-hidden" : undefined}>{props.label}</legend>
      <div class={props.class}>
        {props.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === props.chosen}
              onChange={() => props.onChoose(option)}
            />
            {props.children(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
