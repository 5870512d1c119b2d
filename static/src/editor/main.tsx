// Mounts the editor that the page names. Each one is fetched only on its own page.
import { type ComponentType, render } from "preact";
import "../common/theme.css";
import "./shell.css";

/** By the slugs in content_editor/navigation.py. */
const EDITORS: Record<string, () => Promise<ComponentType>> = {};

const page = document.querySelector<HTMLElement>("[data-editor]");
const load = EDITORS[page?.dataset.editor ?? ""];
if (page && load) load().then((Editor) => render(<Editor />, page));
