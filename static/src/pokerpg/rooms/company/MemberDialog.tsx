// What can be done about somebody in the room: hide, mute, kick, report.
import { useState } from "preact/hooks";
import { attempt } from "../../account/account";
import { Dialog } from "../../parts/Dialog";
import { notify } from "../../parts/notices";
import { chatText as text } from "../../text/rooms";
import { RoomButton, useRoom } from "../context";
import { reportMember } from "../requests";
import type { MemberView } from "../views";

const REASON_LENGTH = 1000;

interface MemberDialogProps {
  member: Pick<MemberView, "seat" | "name" | "offers">;
  onClose: () => void;
}

export function MemberDialog({ member, onClose }: MemberDialogProps) {
  const { view } = useRoom();
  const [reason, setReason] = useState(member.offers.length > 0 ? null : "");
  const report = (event: Event) => {
    event.preventDefault();
    attempt(reportMember(view.code, member.seat, reason ?? ""), () => {
      onClose();
      notify(text.reported, "good");
    });
  };

  return (
    <Dialog title={member.name} onClose={onClose}>
      {member.offers.map((offer) => (
        <RoomButton key={offer.command.kind} offer={offer} onDone={onClose}>
          {offer.label}
          {offer.refusal && <small>{offer.refusal}</small>}
        </RoomButton>
      ))}
      {reason === null ? (
        <button type="button" class="button danger" onClick={() => setReason("")}>
          {text.report}
        </button>
      ) : (
        <form class="member-report" onSubmit={report}>
          <label>
            {text.reason}
            <input
              class="field"
              required
              maxLength={REASON_LENGTH}
              value={reason}
              onInput={({ currentTarget }) => setReason(currentTarget.value)}
            />
          </label>
          <p class="soft">{text.reportNote}</p>
          <button type="submit" class="button danger">
            {text.sendReport}
          </button>
        </form>
      )}
    </Dialog>
  );
}
