// Every setting of the game. A group is a component of its own, in a `SettingsCard`.
import { CountedSwitch } from "../account/CountedSwitch";
import { addresses } from "../addresses";
import { HUB_SCREENS } from "../hub/screens";
import { NotificationSettings } from "../notifications/NotificationSettings";
import { Link } from "../parts/Link";
import { hubText } from "../text/hub";
import { settingsText as text } from "../text/settings";
import { SettingsCard } from "./parts";

export function SettingsScreen() {
  return (
    <>
      <NotificationSettings />
      <SettingsCard title={hubText.offline}>
        <p class="soft">{text.offlineAbout}</p>
        <Link to={addresses.hub("offline")} class="button">
          {text.offline}
        </Link>
      </SettingsCard>
      <SettingsCard title={text.privacy}>
        <CountedSwitch />
        <Link to={addresses.account} class="button">
          {text.account}
        </Link>
      </SettingsCard>
      {!HUB_SCREENS.testes?.isUnlisted && (
        <SettingsCard title={hubText.testPanel}>
          <p class="soft">{text.testAbout}</p>
          <Link to={addresses.hub("testes")} class="button">
            {text.testPanel}
          </Link>
        </SettingsCard>
      )}
    </>
  );
}
