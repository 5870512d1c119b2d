// The names of what pages and the service worker keep in Cache Storage. A new layout takes a new version.

export const RELEASES = "v1:release:";
export const DOWNLOADS = "v1:pictures:";
/** Every picture, cry and chosen typeface that was met in play. */
export const SEEN = "v1:seen";
/** In a release's cache, it means that the next release must bring its extras too. */
export const WANTS_EXTRAS = "/wants-extras";

export const releaseCache = (id: string) => caches.open(RELEASES + id);

/** Stores the files that the cache lacks. Their addresses are versioned, so any copy will do. */
export async function keepFiles(cache: Cache, urls: string[]): Promise<void> {
  await Promise.all(
    urls.map(async (url) => {
      if (await cache.match(url, { ignoreVary: true })) return;
      const copy = await caches.match(url, { ignoreVary: true });
      await (copy ? cache.put(url, copy) : cache.add(url));
    }),
  );
}
