// Reports what the player was just told, with one tap.
import { useState } from "preact/hooks";
import { reportFault } from "../../common/faults/report";
import { faultText } from "../../common/faults/text";
import { causeOf } from "../connection/failures";
import { currentScene } from "./scene";
import "./reporting.css";

/** It sits inside its notice's live region, which reads out the outcome. */
export function ReportFault({ told }: { told: string }) {
  const [outcome, setOutcome] = useState<string | null>(null);
  const send = async () => {
    if (outcome !== null) return;
    setOutcome(faultText.sending);
    setOutcome(await reportFault(told, currentScene(causeOf(told))));
  };
  return (
    <span class="report-fault">
      <button type="button" class="button" aria-disabled={outcome !== null} onClick={send}>
        {faultText.report}
      </button>
      <small>{outcome ?? faultText.attached}</small>
    </span>
  );
}
