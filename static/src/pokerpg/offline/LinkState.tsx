// The small indicator: saved, offline with so many actions waiting, or syncing.
import type { ConnectionStatus } from "../connection/connection";
import { connectionText } from "../text/connection";
import { backlog } from "./gate";

export function LinkState({ status, isSaving }: { status: ConnectionStatus; isSaving?: boolean }) {
  const waiting = status === "offline" ? backlog.value : 0;
  return (
    <span class="link-state top-bar-end" data-status={status}>
      <span class="link-state-words">
        {isSaving ? connectionText.saving : connectionText.status[status]}
        {waiting > 0 && ` · ${connectionText.backlog(waiting)}`}
      </span>
      {status === "offline" && (
        <span class="link-state-brief" aria-hidden="true">
          {connectionText.status.offline}
          {waiting > 0 && <b>↑{waiting}</b>}
        </span>
      )}
      {status === "syncing" && (
        <span class="link-state-brief" aria-hidden="true">
          ↑↓
        </span>
      )}
    </span>
  );
}
