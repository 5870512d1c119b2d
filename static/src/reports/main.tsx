// The page of reports, for a game with no form of its own.
import { render } from "preact";
import { Reports } from "../common/reports/Reports";
import type { Scene } from "../common/reports/scene";

const root = document.getElementById("reports");
// Read here and not by the server, since one copy of the page serves every game offline.
const asked = new URLSearchParams(location.search).get("jogo");
const game = (root?.dataset.games?.split(" ").find((each) => each === asked) ??
  "site") as Scene["game"];

if (game !== "site") document.getElementById("way-back")?.setAttribute("href", `/${game}/`);
if (root) render(<Reports scene={{ game }} />, root);
