// The files of this release's engine, and their download.
import { signal } from "@preact/signals";
import { keepFiles, releaseCache, WANTS_EXTRAS } from "../../../common/caches";

export interface Runtime {
  rules: string;
  engine: string;
  /** Pyodide's files, its loader first. */
  python: string[];
}

export const runtime: Runtime = JSON.parse(
  document.getElementById("offline-runtime")?.textContent ?? "",
);

const files = [...runtime.python, runtime.engine];
const releaseId = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "";

/** From 0 to 1, while a download is under way. */
export const downloaded = signal<number | null>(null);

export async function hasRuntime(): Promise<boolean> {
  const kept = await Promise.all(files.map((url) => caches.match(url, { ignoreVary: true })));
  return kept.every(Boolean) && Boolean(navigator.serviceWorker.controller);
}

/** On a metered connection, only once the player has asked for it. */
export async function isRuntimeWanted(): Promise<boolean> {
  const { connection } = navigator as { connection?: { saveData?: boolean; type?: string } };
  const isMetered = connection?.saveData || connection?.type === "cellular";
  return !isMetered || Boolean(await caches.match(WANTS_EXTRAS));
}

export async function downloadRuntime(): Promise<void> {
  if (await hasRuntime()) return;
  const cache = await releaseCache(releaseId);
  try {
    await cache.put(WANTS_EXTRAS, new Response());
    for (const [index, url] of files.entries()) {
      downloaded.value = index / files.length;
      await keepFiles(cache, [url]);
    }
  } finally {
    downloaded.value = null;
  }
}
