// A page comes from the server when it answers, and else from this release's copy.
import { releaseCache } from "../common/caches";
import { keepPage, type Page, release } from "./release";

/** On a network that carries nothing, the copy opens after this long. */
const PATIENCE_MS = 5000;
/** What a proxy says when the site behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504];

export function answerPage(event: FetchEvent, { pathname }: URL): void {
  const page = release.pages.find(({ url, has_subpages }) =>
    has_subpages ? pathname.startsWith(url) : pathname === url,
  );
  if (page) event.respondWith(freshOrKept(event, page));
}

async function freshOrKept(event: FetchEvent, page: Page): Promise<Response> {
  const fresh = fetch(event.request);
  const timeOut = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), timeOut]);
  if (response && !GATEWAY_ERRORS.includes(response.status)) {
    // Some pages carry their game's published content. That of a newer release is left to its worker.
    event.waitUntil(keepPage(page).catch(() => {}));
    return response;
  }
  const cache = await releaseCache(release.id);
  return (await cache.match(page.url, { ignoreVary: true })) ?? fresh;
}
