// Whether the player is counted among those playing now.
import { api } from "../../common/api/client";
import { answered } from "../connection/failures";
import { Switch } from "../settings/parts";
import { accountText } from "../text/account";
import { account, changeAccount } from "./account";

export function CountedSwitch() {
  if (!account.value) return null;
  const choose = (is_counted: boolean) =>
    changeAccount(answered(api.PATCH("/api/account", { body: { is_counted } })));
  return (
    <Switch
      label={accountText.counted}
      about={accountText.countedAbout}
      isOn={account.value.is_counted}
      onSwitch={choose}
    />
  );
}
