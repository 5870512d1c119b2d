// Reports over a game. It has a root of its own, so it opens even where the game's has crashed.
import { render } from "preact";
import { launcherText } from "./launcher";
import { Reports } from "./Reports";
import type { Scene } from "./scene";
import { reportText } from "./text";

export function show(scene: Scene): void {
  if (document.querySelector(".report-dialog")) return;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "report-dialog";
  dialog.ariaLabel = launcherText.title;
  // What is typed here is no shortcut of the game's.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
  });
  render(
    <>
      <header>
        <h2>{launcherText.title}</h2>
        <button
          type="button"
          class="button quiet"
          aria-label={reportText.close}
          onClick={() => dialog.close()}
        >
          ✕
        </button>
      </header>
      <Reports scene={scene} />
    </>,
    dialog,
  );
  dialog.showModal();
}
