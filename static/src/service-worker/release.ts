// Keeps one release whole: it replaces the last only once every file of it is on the device.
import { keepFiles, RELEASES, releaseCache, WANTS_EXTRAS } from "../common/caches";

export interface Page {
  url: string;
  has_subpages: boolean;
}

/** The server writes it above this script. */
declare const RELEASE: { id: string; pages: Page[]; files: string[]; extras: string[] };

export const release = RELEASE;

export async function installRelease(): Promise<void> {
  const cache = await releaseCache(release.id);
  await keepFiles(cache, release.files);
  if (await caches.match(WANTS_EXTRAS)) {
    await keepFiles(cache, release.extras);
    await cache.put(WANTS_EXTRAS, new Response());
  }
  await Promise.all(release.pages.map(keepPage));
}

/** With no cookies, so that the copy is nobody's and asking for it sets none. */
export async function keepPage({ url }: Page): Promise<void> {
  const response = await fetch(url, { credentials: "omit", cache: "no-store" });
  const text = await response.clone().text();
  if (!response.ok || !text.includes(`<meta name="release" content="${release.id}">`)) {
    throw new Error(`${url} is not of release ${release.id}`);
  }
  await (await releaseCache(release.id)).put(url, response);
}

/** The release before this one stays, for the tabs that are still open on it. */
export async function forgetOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(RELEASES) && name !== RELEASES + release.id,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

export function isVersioned({ pathname }: URL): boolean {
  return /^\/(static\/assets|pokerpg\/engine)\//.test(pathname) || release.files.includes(pathname);
}

export async function answerFile(request: Request): Promise<Response> {
  const options = { ignoreVary: true };
  const own = await (await releaseCache(release.id)).match(request, options);
  return own ?? (await caches.match(request, options)) ?? fetch(request);
}
