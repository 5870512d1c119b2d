// Starts PokéRPG's client.
import "./parts/parts.css";
import "./parts/frame.css";
import { render } from "preact";
import { followReports, onUncaught } from "../common/reports/launcher";
import { App } from "./App";
import { startAccount } from "./account/account";
import { startNotifications } from "./notifications/alerts";
import { startOffline } from "./offline/gate";
import { notify } from "./parts/notices";
import { followAppearance } from "./settings/appearance/follow";
import { followOtherTabs } from "./settings/preferences";
import { commonText } from "./text/common";

onUncaught((error) => notify(commonText.crashed, "fault", error));
followReports();

followOtherTabs();
followAppearance();
startOffline();
startAccount();
startNotifications();

const root = document.getElementById("game");
if (root) render(<App />, root);
