// "Seus relatos": where each one stands, and what the staff answered.
import { useEffect, useState } from "preact/hooks";
import {
  catchUp,
  discard,
  failure,
  hasAccount,
  markSeen,
  type OwnReport,
  sentReports,
  unsentLetters,
} from "./desk";
import { draft, restore } from "./draft";
import { SignInNote } from "./ImagePicker";
import type { Letter } from "./outbox";
import { reportText } from "./text";

export function OwnReports({ onEdit }: { onEdit: () => void }) {
  const reports = sentReports.value;
  const letters = unsentLetters.value;
  // Showing news marks it as seen, yet it must stay marked for as long as the list is open.
  const [news] = useState(() => new Set<number>());
  for (const report of reports ?? []) if (report.has_news) news.add(report.number);
  useEffect(() => void markSeen(reports ?? []), [reports]);

  return (
    <>
      <ul class="report-list">
        {letters.map((letter) => (
          <Unsent key={letter.report.id} letter={letter} onEdit={onEdit} />
        ))}
        {reports?.map((report) => (
          <Sent key={report.number} report={report} isNews={news.has(report.number)} />
        ))}
      </ul>
      {failure.value ? (
        <div class="report-sign-in">
          <small>{failure.value}</small>
          <button type="button" class="button" onClick={catchUp}>
            {reportText.retry}
          </button>
        </div>
      ) : (
        <>
          {!reports && <p>{reportText.loading}</p>}
          {reports?.length === 0 && letters.length === 0 && <p>{reportText.none}</p>}
          {reports && !hasAccount.value && <SignInNote text={reportText.guestNote} />}
        </>
      )}
    </>
  );
}

function Sent({ report, isNews }: { report: OwnReport; isNews: boolean }) {
  const day = new Date(report.created_at).toLocaleDateString("pt-BR");
  return (
    <li>
      <h3>{report.title}</h3>
      <small>
        <b data-status={report.status}>{report.status_label}</b>
        {isNews && <b data-status="news">{reportText.news}</b>}
        {[`#${report.number}`, report.kind, report.game, day].join(" · ")}
      </small>
      {report.reply && (
        <blockquote>
          <small>{reportText.reply}</small>
          {report.reply}
        </blockquote>
      )}
      {(report.description || report.images.length > 0) && (
        <details>
          <summary>{reportText.written}</summary>
          <p>{report.description}</p>
          {report.images.map((address, index) => (
            <img key={address} src={address} loading="lazy" alt={reportText.image(index + 1)} />
          ))}
        </details>
      )}
    </li>
  );
}

function Unsent({ letter, onEdit }: { letter: Letter; onEdit: () => void }) {
  const [problem, setProblem] = useState("");
  const correct = () => {
    if (draft.value.title || draft.value.description) return setProblem(reportText.finishDraft);
    restore(letter);
    void discard(letter);
    onEdit();
  };
  return (
    <li>
      <h3>{letter.report.title}</h3>
      <small>
        <b>{letter.refusal ? reportText.refused : reportText.waiting}</b>
        {letter.refusal}
      </small>
      <div class="report-tabs">
        {letter.refusal && (
          <button type="button" class="button" onClick={correct}>
            {reportText.edit}
          </button>
        )}
        <button type="button" class="button" onClick={() => discard(letter)}>
          {reportText.discard}
        </button>
      </div>
      {problem && <p role="alert">{problem}</p>}
    </li>
  );
}
