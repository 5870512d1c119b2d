// Mounts the editor that the page names. Each one is fetched only on its own page.
import { type ComponentType, render } from "preact";
import "../common/theme.css";
import "./shell.css";
import "./dashboard.css";

/** By the slugs in content_editor/navigation.py. */
const EDITORS: Record<string, () => Promise<{ default: ComponentType }>> = {
  rotas: () => import("./routes/RouteEditor"),
  missoes: () => import("./content/MissionEditor"),
  precos: () => import("./content/PriceEditor"),
  badges: () => import("./content/BadgeEditor"),
  mundo: () => import("./world/WorldEditor"),
};

const page = document.querySelector<HTMLElement>("[data-editor]");
const load = EDITORS[page?.dataset.editor ?? ""];
if (page && load) load().then(({ default: Editor }) => render(<Editor />, page));
