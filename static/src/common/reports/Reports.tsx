// The form and the player's own reports, side by side as two tabs.
import { useEffect, useState } from "preact/hooks";
import { catchUp, unsentLetters } from "./desk";
import { hasNews } from "./launcher";
import { NewsDot } from "./NewsDot";
import { OwnReports } from "./OwnReports";
import { ReportForm } from "./ReportForm";
import type { Scene } from "./scene";
import { reportText } from "./text";
import "./reports.css";

const TABS = ["write", "mine"] as const;
type Tab = (typeof TABS)[number];

export function Reports({ scene }: { scene: Scene }) {
  const [tab, setTab] = useState<Tab>(hasNews.value ? "mine" : "write");
  const [notice, setNotice] = useState("");
  const show = (next: Tab, text = "") => {
    setTab(next);
    setNotice(text);
  };
  const isStale = notice.endsWith(reportText.kept) && unsentLetters.value.length === 0;
  useEffect(() => void catchUp(), []);

  return (
    <div class="reports">
      <div class="report-tabs">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            class={each === tab ? "button secondary" : "button"}
            aria-pressed={each === tab}
            onClick={() => show(each)}
          >
            {reportText[each]}
            {each === "mine" && <NewsDot />}
          </button>
        ))}
      </div>
      <p class="report-notice" role="status">
        {isStale ? null : notice || null}
      </p>
      {tab === "write" ? (
        <ReportForm scene={scene} onDone={(text) => show("mine", text)} />
      ) : (
        <OwnReports onEdit={() => show("write")} />
      )}
    </div>
  );
}
