// Writes a report, and shows what would go with it.
import { useState } from "preact/hooks";
import { send } from "./desk";
import { attachmentFor, clearDraft, draft, edit, letterOf } from "./draft";
import { ImagePicker } from "./ImagePicker";
import { type Attachment, type Scene, TEXT_LIMIT, TITLE_LIMIT } from "./scene";
import { reportText } from "./text";

const KINDS = ["bug", "suggestion"] as const;

export function ReportForm({ scene, onDone }: { scene: Scene; onDone: (news: string) => void }) {
  const { kind, title, description } = draft.value;
  const [attachment] = useState(() => attachmentFor(scene));
  const [isAttached, setAttached] = useState(true);
  const [isShrinking, setShrinking] = useState(false);
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState("");

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setSending(true);
    setProblem("");
    const letter = letterOf(scene.game, kind === "bug" && isAttached ? attachment : undefined);
    const delivery = await send(letter).finally(() => setSending(false));
    if (delivery.outcome === "refused") return setProblem(delivery.reason);
    if (delivery.outcome === "sent") onDone(reportText.sent(delivery.number));
    else if (delivery.isKept) onDone(`${delivery.reason} ${reportText.kept}`);
    else return setProblem(reportText.notKept);
    clearDraft();
  }

  return (
    <form class="report-form" onSubmit={submit}>
      <fieldset class="report-kinds">
        <legend class="visually-hidden">{reportText.kind}</legend>
        {KINDS.map((each) => (
          <label key={each} class="report-choice">
            <input
              type="radio"
              name="report-kind"
              checked={each === kind}
              onChange={() => edit({ kind: each })}
            />
            {reportText.kinds[each]}
          </label>
        ))}
      </fieldset>
      <label>
        {reportText.title}
        <input
          class="field"
          required
          maxLength={TITLE_LIMIT}
          readOnly={isSending}
          value={title}
          onInput={(event) => edit({ title: event.currentTarget.value })}
        />
      </label>
      <label>
        {reportText.description}
        <textarea
          class="field"
          rows={4}
          maxLength={TEXT_LIMIT}
          readOnly={isSending}
          placeholder={reportText.prompts[kind]}
          value={description}
          onInput={(event) => edit({ description: event.currentTarget.value })}
        />
      </label>
      <ImagePicker onBusy={setShrinking} />
      {kind === "bug" && (
        <div>
          <label class="report-choice">
            <input type="checkbox" checked={isAttached} onChange={() => setAttached(!isAttached)} />
            {reportText.attach}
          </label>
          <AttachmentPreview attachment={attachment} />
        </div>
      )}
      <footer>
        {problem && <p role="alert">{problem}</p>}
        <button type="submit" class="button primary" disabled={isSending || isShrinking}>
          {isSending ? reportText.sending : reportText.send}
        </button>
      </footer>
    </form>
  );
}

function AttachmentPreview({ attachment: { details, error, save } }: { attachment: Attachment }) {
  const labels = reportText.attachment;
  const rows = [
    ...(error ? [{ label: labels.error, value: error }] : []),
    ...(details ?? []),
    ...(save ? [{ label: labels.save, value: labels.saveNote }] : []),
  ];
  return (
    <details open={Boolean(error)}>
      <summary>{reportText.seeAttachment}</summary>
      <dl class="report-attachment">
        {rows.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
