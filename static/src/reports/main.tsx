// The page of reports, for a game with no form of its own.
import { render } from "preact";
import type { Scene } from "../common/reports/launcher";
import { Reports } from "../common/reports/Reports";

const root = document.getElementById("reports");
if (root) render(<Reports scene={{ game: root.dataset.game as Scene["game"] }} />, root);
