// Sends every queue whenever the server can be reached, and keeps trying while it cannot.
import { effect, signal } from "@preact/signals";
import { csrfToken } from "../../common/api/client";
import { explain, Failure } from "../connection/failures";
import { notify } from "../parts/notices";
import { offlineText } from "../text/offline";
import { deliver, Rejection, ServerFault } from "./batches";
import { freshlyKept, keepIfNewer } from "./checkpoints";
import type { Kept, Queue, Receipt } from "./formats";
import { refreshKit } from "./kit";
import { isReachable, reach } from "./network";
import { changeFact, changeKept, queued, readFact, readKept, readSteps } from "./store";

const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 15_000;
const PROBE_MS = 5000;

export const isSyncing = signal(false);
/** Stored too, so that closing the tab does not swallow them. */
export const warnings = signal<string[]>([]);

let running: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
/** A fault is said once, and not at every retry. */
let isFaultTold = false;

const isFault = (error: unknown) => error instanceof ServerFault || !(error instanceof Failure);

export function followNetwork(): void {
  readFact("warnings").then((kept = []) => {
    warnings.value = kept;
  });
  addEventListener("online", () => sync());
  addEventListener("offline", () => {
    isReachable.value = false;
  });
  // A queue that was turned down gets another chance at each visit: the player may have signed in.
  if (queued.value.length > 0) sync({ retriesRejected: true });
  effect(() => {
    const hasWork = queued.value.some(({ queue }) => !queue?.trouble);
    if (hasWork || !isReachable.value) syncLater();
  });
}

function syncLater(): void {
  if (timer !== undefined || running) return;
  const wait = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures);
  timer = setTimeout(sync, isReachable.peek() && !failures ? 0 : wait * (0.5 + Math.random() / 2));
}

/** Ends when all is sent or the server has failed to answer. */
export function sync({ retriesRejected = false } = {}): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  running ??= syncAll(retriesRejected)
    .then(
      () => {
        isFaultTold = false;
        return 0;
      },
      (error) => {
        if (isFault(error) && !isFaultTold) notify(explain(error), "fault");
        isFaultTold ||= isFault(error);
        return failures + 1;
      },
    )
    .then((count) => {
      failures = count;
      running = undefined;
      isSyncing.value = false;
      if (failures || queued.peek().some(({ queue }) => !queue?.trouble)) syncLater();
    });
  return running;
}

async function syncAll(retriesRejected: boolean): Promise<void> {
  // Asking first keeps the indicator from flickering at every attempt.
  if (!(await reach(new Request("/healthz"), PROBE_MS))) throw new Failure();
  // A page that opened with no network has set no cookie.
  if (!csrfToken()) await refreshKit();
  const due = queued.peek().filter(({ queue }) => retriesRejected || !queue?.trouble);
  isSyncing.value = due.length > 0;
  const faults: unknown[] = [];
  // One tab at a time spares the server; a repeat would do no harm.
  await navigator.locks.request("pokerpg-sync", async () => {
    for (const { id } of due) {
      // A queue that breaks something must not keep the others from the server.
      await syncJourney(id).catch((error) =>
        isFault(error) ? faults.push(error) : Promise.reject(error),
      );
    }
  });
  if (due.length > faults.length) await refreshKit();
  if (faults.length > 0) throw faults[0];
}

async function syncJourney(id: string): Promise<void> {
  const kept = await readKept(id);
  if (!kept?.queue) return;
  const { queue, checkpoint } = kept;
  const amend = (change: Partial<Queue>) =>
    changeKept(id, (now) =>
      now?.queue?.id === queue.id
        ? { kept: { ...now, queue: { ...now.queue, ...change } } }
        : undefined,
    );
  const { outset, length, save: snapshot } = queue;
  try {
    const receipt = await deliver(
      { queue: queue.id, base: checkpoint, outset, length, snapshot, is_from_file: false },
      queue.delivered,
      {
        read: (from, count) => readSteps(queue.id, from, count),
        onReceipt: ({ taken }) => amend({ delivered: Math.min(taken, length), trouble: undefined }),
      },
    );
    await closeQueue(kept, receipt);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    await amend({ trouble: { code: error.code, message: error.message } });
  }
}

/** Unless the player has taken more steps meanwhile, which the next round sends. */
async function closeQueue({ id, queue }: Kept, receipt: Receipt): Promise<void> {
  const { head, card, taken, is_cut } = receipt;
  await warn(receipt.warnings);
  await changeKept(id, (now) => {
    if (!now?.queue || now.queue.id !== queue?.id) return undefined;
    if (!is_cut && now.queue.length > taken) return undefined;
    if (!card || head.journey !== id) return { kept: null };
    const fresh = freshlyKept(head, card);
    return { kept: is_cut ? fresh : { ...fresh, stamp: now.stamp } };
  });
  if (card && head.journey !== id) await keepIfNewer(head, card);
  if (receipt.prizes.length > 0) notify(offlineText.prizes(receipt.prizes), "good");
}

export async function warn(news: string[]): Promise<void> {
  if (news.length === 0) return;
  await changeFact("warnings", (kept = []) => [...new Set([...kept, ...news])]);
  warnings.value = (await readFact("warnings")) ?? [];
}

export async function dismissWarnings(): Promise<void> {
  warnings.value = [];
  await changeFact("warnings", () => []);
}
