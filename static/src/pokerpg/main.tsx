// Starts PokéRPG's client.
import "./parts/parts.css";
import "./parts/frame.css";
import { render } from "preact";
import { onUncaught } from "../common/faults/kinds";
import { followReports } from "../common/reports/waiting";
import { App } from "./App";
import { keepFocus } from "./access/focus";
import { startAccount } from "./account/account";
import { explain } from "./connection/failures";
import { followNetworkChanges } from "./connection/Line";
import { awaitGamepad } from "./controls/door";
import { followInput } from "./controls/input";
import { startNotifications } from "./notifications/alerts";
import { startOffline } from "./offline/gate";
import { notify } from "./parts/notices";
import { startNotices } from "./parts/Toast";
import { followMotionPreferences } from "./playback/motion";
import { followAppearance } from "./settings/appearance/follow";
import { followOtherTabs } from "./settings/preferences";
import { startSound } from "./sound/gate";

startNotices();
keepFocus();
onUncaught((error) => notify(explain(error), "fault"));
followReports();

followOtherTabs();
followAppearance();
startSound();
followMotionPreferences();
followInput();
awaitGamepad();
followNetworkChanges(window);
startOffline();
startAccount();
startNotifications();

const root = document.getElementById("game");
if (root) render(<App />, root);
