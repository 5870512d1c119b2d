// What a page must know of earlier reports before it fetches any more of their code.
import { SaveSlot } from "../arcade/storage";
import type { NewReport } from "./scene";

/** Whether this device has a report to send, or one that may yet be answered. */
export const following = new SaveSlot({ key: "reports.following", parse: Boolean });

/** Reports of faults made while the outbox's own script could not be fetched. */
export const stranded = new SaveSlot({
  key: "reports.stranded",
  parse: (data) => (data as NewReport[]).filter(({ id }) => typeof id === "string"),
});

/** Sends what was left unsent and looks for replies. Whoever never reported pays nothing. */
export function followReports(): void {
  if (!following.load().value) return;
  const retry = () => addEventListener("online", followReports, { once: true });
  import("./desk").then((desk) => desk.catchUp(), retry);
}
