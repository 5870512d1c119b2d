// Shows the current notice.
import { ReportFault } from "../reporting/ReportButton";
import { commonText } from "../text/common";
import { Icon } from "./Icon";
import { dismissNotice, notice } from "./notices";

export function Toast() {
  const shown = notice.value;
  return (
    <div class="toast-place always-dark" role="status">
      {shown && (
        <p class="toast" data-tone={shown.tone}>
          {shown.text}
          {shown.tone === "fault" && <ReportFault error={shown.error ?? shown.text} />}
          {shown.tone === "fault" && (
            <button
              type="button"
              class="button quiet"
              aria-label={commonText.close}
              onClick={dismissNotice}
            >
              <Icon name="close" />
            </button>
          )}
        </p>
      )}
    </div>
  );
}
