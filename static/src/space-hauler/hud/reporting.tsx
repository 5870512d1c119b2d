// The ways into reports.

import { announceFaults } from "../../common/faults/notice";
import { reportFault } from "../../common/faults/report";
import { faultText } from "../../common/faults/text";
import { launcherText, openReports } from "../../common/reports/launcher";
import { NewsDot } from "../../common/reports/NewsDot";
import type { Scene } from "../../common/reports/scene";
import type { Session } from "../session/session";
import { TEXTS } from "../texts";
import type { Props } from "./parts";

/** Pauses the flight too, since whatever asks for this is about to cover it. */
function freeze(session: Session): Scene {
  if (session.isOnStretch && session.run.phase === "flight") session.isPaused = true;
  const run = session.isAtTitle ? session.saves.run : session.run;
  // The balance would fill the attachment, and nearly always is the live pack's.
  const value = JSON.stringify({ ...run, balance: undefined });
  return { game: "space-hauler", details: run ? [{ label: TEXTS.reportedRun, value }] : [] };
}

export function ReportButton({ session }: Props) {
  return (
    <button type="button" class="button" onClick={() => openReports(freeze(session))}>
      {launcherText.title}
      <NewsDot />
    </button>
  );
}

export function ReportWarning({ session, told }: Props & { told: string }) {
  const send = async () => {
    session.warnings.splice(session.warnings.indexOf(told), 1);
    session.toast = { text: await reportFault(told, freeze(session)), seconds: 6 };
  };
  return (
    <button type="button" class="button" onClick={send}>
      {faultText.report}
    </button>
  );
}

export function watchForFaults(session: Session): void {
  announceFaults(TEXTS.crashed, () => freeze(session));
}
