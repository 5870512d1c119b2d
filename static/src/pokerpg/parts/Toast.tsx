// Shows the current notice, and says aloud what only a screen reader is told.
import { render } from "preact";
import { ReportFault } from "../reporting/ReportFault";
import { commonText } from "../text/common";
import { Icon } from "./Icon";
import { dismissNotice, notice, spoken } from "./notices";

/** The reports' form has notices of its own. */
const HOSTS = "dialog:not(.report-dialog, .fault-notice)";

/** Behind a modal nothing is heard or pressed, so notices move into whichever one is on top. */
export function startNotices(): void {
  const root = document.createElement("div");
  root.className = "notice-root";
  let modals: Element[] = [];
  const move = () => {
    modals = [...new Set([...modals, ...document.querySelectorAll(HOSTS)])].filter((dialog) =>
      dialog.matches(":modal"),
    );
    const host = modals.at(-1) ?? document.body;
    if (root.parentElement !== host) host.append(root);
  };
  new MutationObserver(move).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  notice.subscribe(move);
  spoken.subscribe(move);
  render(<Notices />, root);
}

function Notices() {
  const shown = notice.value;
  return (
    <>
      <div class="toast-place always-dark" role="status">
        {shown && (
          <p key={shown.text} class="toast" data-tone={shown.tone}>
            <span>{shown.text}</span>
            {shown.tone === "fault" && (
              <>
                <ReportFault told={shown.text} />
                <button
                  type="button"
                  class="button quiet"
                  aria-label={commonText.close}
                  onClick={dismissNotice}
                >
                  <Icon name="close" />
                </button>
              </>
            )}
          </p>
        )}
      </div>
      <div class="visually-hidden narration" aria-live="polite">
        {spoken.value && <p key={spoken.value.id}>{spoken.value.text}</p>}
      </div>
    </>
  );
}
