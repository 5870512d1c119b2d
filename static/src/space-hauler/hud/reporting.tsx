// The ways into reports, and the notice of a fault.

import { render } from "preact";
import { launcherText, onUncaught, openReports } from "../../common/reports/launcher";
import { NewsDot } from "../../common/reports/NewsDot";
import type { Session } from "../session/session";
import { TEXTS } from "../texts";
import { type Props, Tool } from "./parts";

async function report(session: Session, error?: string): Promise<void> {
  if (session.isOnStretch && session.run.phase === "flight") session.isPaused = true;
  const run = session.isAtTitle ? session.saves.run : session.run;
  // The balance would fill the attachment, and nearly always is the live pack's.
  const value = JSON.stringify({ ...run, balance: undefined });
  const details = run ? [{ label: TEXTS.reportedRun, value }] : [];
  const isOpen = await openReports({ game: "space-hauler", details, error });
  if (!isOpen) session.toast = { text: launcherText.unreachable, seconds: 6 };
}

export function ReportButton({ session, error }: Props & { error?: string }) {
  return (
    <button type="button" class="button" onClick={() => report(session, error)}>
      {error ? launcherText.report : launcherText.title}
      {!error && <NewsDot />}
    </button>
  );
}

/** Drawn apart from the HUD, whose loop the fault may have stopped. */
export function announceFaults(session: Session): void {
  const place = document.body.appendChild(document.createElement("div"));
  place.className = "messages";
  onUncaught((error) =>
    render(
      <div class="toast warning" role="alert">
        {TEXTS.crashed}
        <ReportButton session={session} error={error} />
        <Tool icon="close" label={TEXTS.close} onClick={() => render(null, place)} />
      </div>,
      place,
    ),
  );
}
