// The blocks that lead to settings with a screen of their own.
import { CountedSwitch } from "../account/CountedSwitch";
import { addresses } from "../addresses";
import { HUB_SCREENS } from "../hub/screens";
import { Link } from "../parts/Link";
import { hubText } from "../text/hub";
import { settingsText as text } from "../text/settings";
import { SettingsCard } from "./parts";

export function OfflineLink() {
  return (
    <SettingsCard title={hubText.offline}>
      <p class="soft">{text.offlineAbout}</p>
      <Link to={addresses.hub("offline")} class="button">
        {text.offline}
      </Link>
    </SettingsCard>
  );
}

export function PrivacySettings() {
  return (
    <SettingsCard title={text.privacy}>
      <CountedSwitch />
      <Link to={addresses.account} class="button">
        {text.account}
      </Link>
    </SettingsCard>
  );
}

export function TestPanelLink() {
  if (HUB_SCREENS.testes?.isUnlisted) return null;
  return (
    <SettingsCard title={hubText.testPanel}>
      <p class="soft">{text.testAbout}</p>
      <Link to={addresses.hub("testes")} class="button">
        {text.testPanel}
      </Link>
    </SettingsCard>
  );
}
