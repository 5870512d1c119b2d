// All that a game's first screen loads of reports. The rest is fetched when it is needed.
import { signal } from "@preact/signals";
import type { components } from "../api/schema";
import { SaveSlot } from "../arcade/storage";

export type NewReport = components["schemas"]["NewReport"];
export type Detail = components["schemas"]["Detail"];

/** Where the player is, and what has just gone wrong there. */
export interface Scene {
  game: NewReport["game"];
  details?: Detail[];
  save?: NewReport["save"];
  error?: string;
}

export const launcherText = {
  report: "Relatar",
  title: "Bugs e sugestões",
  news: "Há novidades nos seus relatos",
  unreachable: "Não foi possível abrir o formulário. Confira sua conexão e recarregue a página.",
};

/** Whether this device has a report to send, or one that may yet be answered. */
export const following = new SaveSlot({ key: "reports.following", parse: Boolean });

export const hasNews = signal(false);

/** False if the form could not be fetched. */
export async function openReports(scene: Scene): Promise<boolean> {
  const dialog = await import("./ReportDialog").catch(() => null);
  dialog?.show(scene);
  return dialog !== null;
}

/** Sends what was left unsent and looks for replies. Whoever never reported pays nothing. */
export function followReports(): void {
  if (!following.load().value) return;
  const retry = () => addEventListener("online", followReports, { once: true });
  import("./desk").then((desk) => desk.catchUp(), retry);
}

/** An error as a report carries it: its message first, then its stack. */
export function describeError(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return stack.startsWith(String(error)) ? stack : `${error}\n${stack}`.trim();
}

export function onUncaught(handle: (error: string) => void): void {
  addEventListener("error", (event) => handle(describeError(event.error ?? event.message)));
  addEventListener("unhandledrejection", (event) => handle(describeError(event.reason)));
}
