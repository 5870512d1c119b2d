// What stands in for a screen that is loading, or that could not be shown.
import { addresses } from "../addresses";
import { ReportFault } from "../reporting/ReportFault";
import { commonText } from "../text/common";
import { Link } from "./Link";

export function Loading({ text = commonText.loading }: { text?: string }) {
  return (
    <p class="waiting" role="status">
      <span class="spinner" />
      {text}
    </p>
  );
}

interface TroubleProps {
  text: string;
  onRetry?: () => void;
}

export function Trouble({ text, onRetry }: TroubleProps) {
  return (
    <div class="waiting" role="alert">
      <p>{text}</p>
      {onRetry ? (
        <button type="button" class="button primary" onClick={onRetry}>
          {commonText.retry}
        </button>
      ) : (
        <Link to={addresses.start} class="button primary">
          {commonText.toStart}
        </Link>
      )}
      <ReportFault key={text} told={text} />
    </div>
  );
}
