// Tells a triager that this journey is a throwaway copy, and leads back to its report.
import { reportingText } from "../text/reporting";

export function SandboxBanner({ report }: { report: number }) {
  return (
    <a class="sandbox-banner" href={`/admin/reports/report/${report}/change/`}>
      {reportingText.sandbox(report)}
    </a>
  );
}
