// The switch for all sound, and its three volumes.
import { SettingsCard, Switch } from "../settings/parts";
import { prefer, preferences } from "../settings/preferences";
import { soundText as text } from "../text/sound";
import { director } from "./gate";
import "./sound.css";

/** Each with what lets the player judge it. The music is playing already. */
const SAMPLES = {
  musicVolume: () => {},
  effectsVolume: () => director?.hear({ kind: "buys" }),
  criesVolume: () => director?.cry("pikachu"),
};
const VOLUMES = Object.keys(SAMPLES) as (keyof typeof SAMPLES)[];

export function SoundSettings() {
  const hasSound = preferences.hasSound.value;
  return (
    <SettingsCard title={text.title}>
      <Switch
        label={text.all}
        about={text.about}
        isOn={hasSound}
        onSwitch={(isOn) => void prefer("hasSound", isOn)}
      />
      <div>
        {VOLUMES.map((name) => (
          <label key={name} class="volume">
            <span>{text.volumes[name]}</span>
            <input
              type="range"
              min={0}
              max={100}
              step={5}
              value={preferences[name].value}
              aria-valuetext={`${preferences[name].value}%`}
              disabled={!hasSound}
              onInput={({ currentTarget }) => prefer(name, currentTarget.valueAsNumber)}
              onChange={SAMPLES[name]}
            />
            <span aria-hidden="true">{preferences[name].value}%</span>
          </label>
        ))}
      </div>
    </SettingsCard>
  );
}
