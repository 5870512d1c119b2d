// The way into reports.
import { launcherText, openReports } from "../../common/reports/launcher";
import { NewsDot } from "../../common/reports/NewsDot";
import { cover } from "../navigation";
import { Icon } from "../parts/Icon";
import { fragmentOf } from "../parts/layers";
import { currentScene } from "./scene";
import "./reporting.css";

async function report(): Promise<void> {
  await openReports(currentScene());
  letBackClose(document.querySelector(".report-dialog"));
}

function letBackClose(dialog: HTMLDialogElement | null): void {
  if (!dialog) return;
  const uncover = cover({ fragment: fragmentOf(launcherText.title), close: () => dialog.close() });
  dialog.addEventListener("close", uncover, { once: true });
}

export function ReportButton({ isInBar = false }: { isInBar?: boolean }) {
  return (
    <button
      type="button"
      class={isInBar ? "button quiet" : "button"}
      title={launcherText.title}
      onClick={report}
    >
      <Icon name="bug" />
      <span class={isInBar ? "visually-hidden" : undefined}>{launcherText.title}</span>
      <NewsDot />
    </button>
  );
}
