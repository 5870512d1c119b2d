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
