// The ways into reports.
import { launcherText, openReports } from "../../common/reports/launcher";
import { NewsDot } from "../../common/reports/NewsDot";
import { Icon } from "../parts/Icon";
import { dismissNotice, notify } from "../parts/notices";
import { currentScene } from "./scene";
import "./reporting.css";

async function report(error?: string): Promise<void> {
  if (!(await openReports(currentScene(error)))) notify(launcherText.unreachable);
  else if (error) dismissNotice();
}

export function ReportButton({ isInBar = false }: { isInBar?: boolean }) {
  return (
    <button
      type="button"
      class={isInBar ? "button quiet top-bar-report" : "button"}
      title={launcherText.title}
      onClick={() => report()}
    >
      <Icon name="bug" />
      <span class={isInBar ? "visually-hidden" : undefined}>{launcherText.title}</span>
      <NewsDot />
    </button>
  );
}

/** Opens the form with the error attached. */
export function ReportFault({ error }: { error: string }) {
  return (
    <button type="button" class="button" onClick={() => report(error)}>
      {launcherText.report}
    </button>
  );
}
