// The page of reports, for a game with no form of its own.
import { render } from "preact";
import { Reports } from "../common/reports/Reports";
import type { Scene } from "../common/reports/scene";

const root = document.getElementById("reports");
if (root) render(<Reports scene={{ game: root.dataset.game as Scene["game"] }} />, root);
