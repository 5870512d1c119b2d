// Reports a fault with no form. It needs no further script, since that may be what has failed.
import { newId } from "../ids";
import { attachmentOf, clipped, type NewReport, type Scene, TITLE_LIMIT } from "../reports/scene";
import { following, followReports, stranded } from "../reports/waiting";
import { faultText } from "./text";

const MOST_STRANDED = 5;

/** `told` is what the player was shown. The answer says what became of the report. */
export async function reportFault(told: string, scene: Scene): Promise<string> {
  const [headline = ""] = (scene.error || told).split("\n");
  const report: NewReport = {
    id: newId(),
    game: scene.game,
    kind: "bug",
    title: clipped(headline, TITLE_LIMIT),
    description: clipped(told),
    ...attachmentOf(scene),
  };
  const desk = await import("../reports/desk").catch(() => null);
  if (!desk) return strand(report) ? faultText.kept : faultText.notKept;
  const delivery = await desk.send({ report, images: [] });
  if (delivery.outcome === "sent") return faultText.sent(delivery.number);
  if (delivery.outcome === "refused") return delivery.reason;
  return delivery.isKept ? faultText.kept : faultText.notKept;
}

function strand(report: NewReport): boolean {
  following.save(true);
  addEventListener("online", followReports, { once: true });
  return stranded.save([...(stranded.load().value ?? []), report].slice(-MOST_STRANDED));
}
