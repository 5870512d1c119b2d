// Fetches, in the background, all that the device will need when the network goes.
import { signal } from "@preact/signals";
import { api } from "../../common/api/client";
import { answered, Failure } from "../connection/failures";
import { keepIfNewer } from "./checkpoints";
import { canAsk } from "./engine/engine";
import { downloadRuntime, isRuntimeWanted, runtime } from "./engine/runtime";
import type { Fork, Kit } from "./formats";
import { patientFetch } from "./network";
import {
  allKept,
  changeKept,
  keepOnlyPacks,
  readFact,
  readPack,
  writeFact,
  writePack,
} from "./store";

/** How far the Pokédex and the career that are kept may lag behind online play. */
const LAG_MS = 60_000;
const PATIENCE_MS = 30_000;

export const forks = signal<Fork[]>([]);
/** Goes up with every kit that is stored. */
export const kitCount = signal(0);
/** Whether the game would run now with no network. */
export const isReady = signal(false);

let timer: ReturnType<typeof setTimeout> | undefined;

export function followKit(): void {
  checkReadiness();
  navigator.serviceWorker.addEventListener("controllerchange", checkReadiness);
  navigator.serviceWorker.ready.then(({ active }) => {
    if (!navigator.serviceWorker.controller) active?.postMessage("claim");
    return refreshKit();
  });
}

async function checkReadiness(): Promise<void> {
  const kit = await readFact("kit");
  isReady.value = kit !== undefined && (await canAsk(kit.pack));
}

/** Online play has moved the career on. A pack that the device lacks cannot wait. */
export async function noteProgress(pack: number): Promise<void> {
  if (!navigator.serviceWorker.controller) return;
  if (isReady.value && !(await readPack(pack))) await refreshKit();
  else timer ??= setTimeout(refreshKit, LAG_MS);
}

/** A room took a journey or gave it back. Offline, the checkpoint from before would fork it. */
export function noteLoan(): void {
  if (navigator.serviceWorker.controller) refreshKit();
}

export function refreshKitIfBehind(): void {
  if (timer !== undefined) refreshKit();
}

/** Ends once the kit is stored. The downloads that it calls for go on behind. */
export async function refreshKit(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  try {
    await fetchKit();
    if (await isRuntimeWanted()) prepare().catch(doWithout);
  } catch (error) {
    doWithout(error);
  }
}

/** The next visit tries again, and the settings say what is missing. */
function doWithout(error: unknown): void {
  if (!(error instanceof Failure)) console.warn(error);
}

async function fetchKit(): Promise<Kit> {
  const asked = Date.now();
  const fetch = patientFetch(PATIENCE_MS);
  // The client widens tuples into arrays.
  const kit = (await answered(api.GET("/api/pokerpg/offline/kit", { fetch }))) as Kit;
  await writeFact("skew", Math.round(kit.now - Date.now() / 1000));
  await writeFact("serverRules", kit.rules);
  await writeFact("kit", { ...kit, checkpoints: [] });
  for (const checkpoint of kit.checkpoints) {
    const card = kit.journeys.under_way.find(({ id }) => id === checkpoint.journey);
    if (card) await keepIfNewer(checkpoint, card);
  }
  // What is left has ended, was deleted, or is of a player who has signed out.
  for (const { id } of await allKept()) {
    if (kit.checkpoints.some(({ journey }) => journey === id)) continue;
    await changeKept(id, (kept) =>
      kept && !kept.queue && kept.keptAt < asked ? { kept: null } : undefined,
    );
  }
  forks.value = kit.forks;
  kitCount.value++;
  return kit;
}

/** Downloads the engine, and the packs that it will be asked about. */
export async function prepare(): Promise<void> {
  await navigator.locks.request("pokerpg-prepare", async () => {
    const kit = (await readFact("kit")) ?? (await fetchKit());
    const packs = new Set([
      kit.pack,
      ...(await allKept()).map(({ checkpoint }) => checkpoint.pack),
    ]);
    // A page that is older than the server gets neither: its successor will.
    if (kit.rules === runtime.rules) {
      for (const number of packs) await fetchPack(number);
      await downloadRuntime();
      await keepOnlyPacks(packs);
    }
    await checkReadiness();
  });
}

async function fetchPack(number: number): Promise<void> {
  if ((await readPack(number))?.rules === runtime.rules) return;
  const { data } = await api.GET("/api/pokerpg/offline/packs/{number}", {
    params: { path: { number } },
    parseAs: "text",
  });
  if (data) await writePack(number, runtime.rules, data);
}
