// Starts PokéRPG's client.
import "./parts/parts.css";
import "./parts/frame.css";
import { render } from "preact";
import { App } from "./App";
import { startAccount } from "./account/account";
import { notify } from "./parts/notices";
import { commonText } from "./text/common";

for (const fault of ["error", "unhandledrejection"]) {
  addEventListener(fault, () => notify(commonText.crashed, "fault"));
}

startAccount();

const root = document.getElementById("game");
if (root) render(<App />, root);
