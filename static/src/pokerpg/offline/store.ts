// The device's database. A journey is changed only under its lock, which all tabs share.
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Facts, isOwn, type Kept, type Step, unsent } from "./formats";
import { backlog } from "./gate";

const NAME = "pokerpg-offline";

interface Schema extends DBSchema {
  journeys: { key: string; value: Kept };
  steps: { key: [queue: string, index: number]; value: Step };
  packs: { key: number; value: { rules: string; text: string } };
  facts: { key: keyof Facts; value: Facts[keyof Facts] };
}

type Database = IDBPDatabase<Schema>;

/** The step at index n makes version n + 1. None may drop a queue. */
const UPGRADES: ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore("journeys", { keyPath: "id" });
    for (const name of ["steps", "packs", "facts"] as const) database.createObjectStore(name);
  },
];

let database: Database;
const otherTabs = new BroadcastChannel(NAME);

/** The journeys that have a queue. It is a new list after any change to one, in any tab. */
export const queued = signal<Kept[]>([]);

export async function openStore(): Promise<void> {
  database = await openDB<Schema>(NAME, UPGRADES.length, {
    upgrade(opened, version) {
      for (const step of UPGRADES.slice(version)) step(opened);
    },
    // A tab of a newer release is waiting to upgrade it, and this one can no longer use it.
    blocking: () => location.reload(),
  });
  otherTabs.onmessage = recount;
  await recount();
}

async function recount(): Promise<void> {
  queued.value = (await allKept()).filter((kept) => kept.queue);
  backlog.value = queued.value.filter(isOwn).reduce((sum, kept) => sum + unsent(kept), 0);
}

export const readKept = (id: string) => database.get("journeys", id);
export const allKept = () => database.getAll("journeys");

export interface Change {
  /** Null forgets the journey. */
  kept: Kept | null;
  /** The queue's new last step. */
  step?: Step;
}

/** What `decide` returns is stored whole or not at all. A queue that is left goes with its steps. */
export async function changeKept(
  id: string,
  decide: (kept: Kept | undefined) => Change | undefined | Promise<Change | undefined>,
): Promise<void> {
  const touchesQueue = await navigator.locks.request(`${NAME}:${id}`, async () => {
    const before = await readKept(id);
    const change = await decide(before);
    if (!change) return false;
    const { kept, step } = change;
    const transaction = database.transaction(["journeys", "steps"], "readwrite");
    const journeys = transaction.objectStore("journeys");
    const steps = transaction.objectStore("steps");
    await Promise.all([
      kept ? journeys.put(kept) : journeys.delete(id),
      step && kept?.queue && steps.put(step, [kept.queue.id, kept.queue.length - 1]),
      before?.queue && !kept?.queue && steps.delete(stepsFrom(before.queue.id, 0)),
      transaction.done,
    ]);
    return Boolean(before?.queue ?? kept?.queue);
  });
  if (!touchesQueue) return;
  otherTabs.postMessage(id);
  await recount();
}

export const forget = (id: string) => changeKept(id, () => ({ kept: null }));

/** For a player who is erased. Their queues would otherwise come back as a new guest's. */
export async function forgetPlayer(): Promise<void> {
  await database.delete("facts", "kit");
  for (const { id } of (await allKept()).filter(isOwn)) await forget(id);
}

const stepsFrom = (queue: string, index: number) =>
  IDBKeyRange.bound([queue, index], [queue, Number.POSITIVE_INFINITY]);

export const readSteps = async (queue: string, from: number, count: number) =>
  count > 0 ? database.getAll("steps", stepsFrom(queue, from), count) : [];

export const readPack = (number: number) => database.get("packs", number);

export const writePack = (number: number, rules: string, text: string) =>
  database.put("packs", { rules, text }, number);

export async function keepOnlyPacks(numbers: Set<number>): Promise<void> {
  const unused = (await database.getAllKeys("packs")).filter((number) => !numbers.has(number));
  await Promise.all(unused.map((number) => database.delete("packs", number)));
}

export const readFact = <Name extends keyof Facts>(name: Name) =>
  database.get("facts", name) as Promise<Facts[Name] | undefined>;

export const writeFact = <Name extends keyof Facts>(name: Name, value: Facts[Name]) =>
  database.put("facts", value, name);

/** Reads and writes in one transaction, so that two tabs never start from the same value. */
export async function changeFact<Name extends keyof Facts>(
  name: Name,
  change: (value: Facts[Name] | undefined) => Facts[Name] | undefined,
): Promise<void> {
  const { store, done } = database.transaction("facts", "readwrite");
  const value = change((await store.get(name)) as Facts[Name] | undefined);
  await Promise.all([value !== undefined && store.put(value, name), done]);
}
