// The settings of a battle's speed and of animations.
import { KeyHelpButton } from "../controls/KeyHelp";
import { Choice, SettingsCard, Switch } from "../settings/parts";
import { prefer, preferences, SPEEDS } from "../settings/preferences";
import { controlsText, playbackText as text } from "../text/playback";
import { LESS_MOTION } from "./pace";
import "./playback.css";

export function MotionSettings() {
  const isStillBySystem = matchMedia(LESS_MOTION).matches;
  return (
    <SettingsCard title={text.settings}>
      <Choice
        label={text.speed}
        class="speed-choice"
        options={SPEEDS}
        chosen={preferences.battleSpeed.value}
        onChoose={(speed) => prefer("battleSpeed", speed)}
      >
        {text.speedName}
      </Choice>
      <Switch
        label={text.animations}
        about={isStillBySystem ? text.stillBySystem : text.animationsAbout}
        isOn={preferences.hasAnimations.value && !isStillBySystem}
        isDisabled={isStillBySystem}
        onSwitch={(isOn) => void prefer("hasAnimations", isOn)}
      />
      <KeyHelpButton class="button">{controlsText.title}</KeyHelpButton>
    </SettingsCard>
  );
}
