// The block of settings in which the answer about ads is changed.
import { answer, giveAnswer } from "../../common/ads/answer";
import { adsText as text } from "../../common/ads/texts";
import { SettingsCard, Switch } from "../settings/parts";

export function PersonalisedSwitch() {
  return (
    <SettingsCard title={text.title}>
      <Switch
        label={text.personalised}
        about={text.about}
        isOn={answer.value === "granted"}
        onSwitch={(isOn) => giveAnswer(isOn ? "granted" : "denied")}
      />
    </SettingsCard>
  );
}
