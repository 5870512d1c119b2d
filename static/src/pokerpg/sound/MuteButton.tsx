// Switches all sound on and off, from any screen.
import { Icon } from "../parts/Icon";
import { prefer, preferences } from "../settings/preferences";
import { soundText } from "../text/sound";

export function MuteButton(props: { class: string }) {
  const hasSound = preferences.hasSound.value;
  const label = hasSound ? soundText.switchOff : soundText.switchOn;
  const flip = () => prefer("hasSound", !hasSound);
  return (
    <button type="button" class={props.class} title={label} onClick={flip}>
      <Icon name={hasSound ? "sound" : "silence"} />
      <span>{label}</span>
    </button>
  );
}
