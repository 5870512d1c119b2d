// A player's reports, on the server and still on the device.
import { signal } from "@preact/signals";
import { openDB } from "idb";
import { api } from "../api/client";
import type { components } from "../api/schema";
import { SaveSlot } from "../arcade/storage";
import { Unreachable } from "../faults/kinds";
import { hasNews } from "./launcher";
import { type Delivery, type Letter, Outbox } from "./outbox";
import { reportText } from "./text";
import { following, stranded } from "./waiting";

export type OwnReport = components["schemas"]["OwnReport"];

const RETRY_MS = 60_000;
/** What no retry will mend. */
const REFUSALS = [400, 401, 413, 422];

/** Remembered, so that images can be attached with no network. */
const accountSlot = new SaveSlot({ key: "reports.has-account", parse: Boolean });

export const hasAccount = signal(accountSlot.load().value ?? false);
/** Undefined until the server has answered. */
export const sentReports = signal<OwnReport[] | undefined>(undefined);
export const unsentLetters = signal<Letter[]>([]);
/** Why the list could not be fetched. */
export const failure = signal("");

const STORE = "outbox";
const database = async () =>
  openDB("fliperama-reports", 1, { upgrade: (fresh) => void fresh.createObjectStore(STORE) });
const opened = database().catch(() => null);
const outbox = new Outbox(
  {
    values: async () => (await opened)?.getAll(STORE) ?? [],
    set: async (id, letter) => Boolean(await (await opened)?.put(STORE, letter, id)),
    delete: async (id) => (await opened)?.delete(STORE, id),
  },
  deliver,
);
let retry: ReturnType<typeof setTimeout> | undefined;

addEventListener("online", () => void catchUp());

export async function catchUp(): Promise<void> {
  const letters = (stranded.load().value ?? []).map((report) => ({ report, images: [] }));
  const areKept = await Promise.all(letters.map((letter) => outbox.keep(letter)));
  if (areKept.every(Boolean)) stranded.clear();
  await outbox.flush();
  await refresh();
}

export async function send(letter: Letter) {
  following.save(true);
  const delivery = await outbox.post(letter);
  await refresh();
  return delivery;
}

export async function discard(letter: Letter): Promise<void> {
  await outbox.discard(letter);
  await refresh();
}

export async function markSeen(reports: OwnReport[]): Promise<void> {
  const numbers = reports.filter((report) => report.has_news).map((report) => report.number);
  if (!numbers.length) return;
  hasNews.value = false;
  // If this is lost, the news is only shown once more.
  await reaching(api.POST("/api/reports/seen", { body: { numbers } }));
}

async function refresh(): Promise<void> {
  unsentLetters.value = await outbox.letters();
  if (unsentLetters.value.length) following.save(true);
  clearTimeout(retry);
  // The browser says when it is back online, but not when the server is.
  if (unsentLetters.value.some(({ refusal }) => !refusal)) retry = setTimeout(catchUp, RETRY_MS);
  const reports = await fetchReports();
  if (!reports) return;
  const isAwaited = ({ status }: OwnReport) => status === "new" || status === "read";
  const unsent = await outbox.letters();
  hasNews.value = reports.some(({ has_news }) => has_news) || unsent.some(({ refusal }) => refusal);
  following.save(hasNews.value || unsent.length > 0 || reports.some(isAwaited));
}

async function fetchReports(): Promise<OwnReport[] | undefined> {
  const answer = navigator.onLine ? await reaching(api.GET("/api/reports")) : undefined;
  if (!answer?.data) {
    failure.value = answer ? reportText.serverFault(answer.response.status) : reportText.offline;
    return undefined;
  }
  failure.value = "";
  hasAccount.value = answer.data.has_account;
  accountSlot.save(answer.data.has_account);
  sentReports.value = answer.data.reports;
  return answer.data.reports;
}

async function deliver({ report, images }: Letter): Promise<Delivery> {
  // The list comes with the cookies that a write needs.
  if (!(await fetchReports())) return { outcome: "later", reason: failure.value };
  const form = new FormData();
  form.set("report", JSON.stringify(report));
  for (const image of images) form.append("images", image);
  const answer = await reaching(
    api.POST("/api/reports", { body: { report }, bodySerializer: () => form }),
  );
  if (!answer) return { outcome: "later", reason: reportText.offline };
  if (answer.data) return { outcome: "sent", number: answer.data.number };
  const { status } = answer.response;
  const reason = answer.error?.message ?? reportText.serverFault(status);
  return { outcome: REFUSALS.includes(status) ? "refused" : "later", reason };
}

/** Undefined where the server was not reached, or a portal's page answered in its place. */
function reaching<Answer>(request: Promise<Answer>): Promise<Answer | undefined> {
  return request.catch((cause) => {
    if (cause instanceof Unreachable || cause instanceof SyntaxError) return undefined;
    throw cause;
  });
}
