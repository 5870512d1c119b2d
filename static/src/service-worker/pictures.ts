// Keeps every picture that is shown, and finds the nearest one when the network has none.
import { SEEN } from "../common/caches";

const LAST_RESORT = `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="0 0 48 48">
<circle cx="24" cy="24" r="22" fill="#6246ea" stroke="#17143a" stroke-width="3"/>
<path d="M17 19a7 7 0 1110 6c-2 1-3 2-3 4m0 6v.1" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round"/>
</svg>`;

const isCry = ({ pathname }: URL) => pathname.startsWith("/pokerpg/sprites/cries/");

/** A page's own `fetch` of a picture is a download, which the page stores itself. */
export function isPicture({ destination }: Request, url: URL): boolean {
  return isCry(url) || (url.pathname.startsWith("/pokerpg/sprites/") && destination === "image");
}

export async function answerPicture(event: FetchEvent, url: URL): Promise<Response> {
  const fresh = fetch(url, { cache: isCry(url) ? event.request.cache : "default" }).then(
    (response) => {
      if (response.status >= 500) throw new Error(`${url} failed`);
      if (response.status === 200) {
        const copy = response.clone();
        event.waitUntil(caches.open(SEEN).then((cache) => cache.put(url, copy)));
      }
      return response;
    },
  );
  // The browser's own cache answers most of these. A better picture is there for the next time.
  event.waitUntil(fresh.catch(() => {}));
  const kept = (await caches.match(url, { cacheName: SEEN })) ?? (await caches.match(url));
  return kept ?? fresh.catch(() => standIn(url));
}

async function standIn(url: URL): Promise<Response> {
  if (isCry(url)) return new Response(null, { status: 204 });
  // A download holds no back of a HOME render, since there is none.
  const front = url.pathname.replace(/\/back$/, "/front") + url.search;
  const render = url.searchParams.get("style") === "home" && (await caches.match(front));
  if (render) return render;
  const folder = url.pathname.replace(/\/(front|back|icon)$/, "");
  const views = folder === url.pathname ? [] : [url.pathname, `${folder}/front`, `${folder}/icon`];
  const colours = url.searchParams.has("shiny") ? ["shiny=1", ""] : [""];
  for (const colour of colours) {
    for (const view of views) {
      for (const style of ["", "style=animated", "style=home"]) {
        const query = [colour, style].filter(Boolean).join("&");
        const kept = await caches.match(query ? `${view}?${query}` : view);
        if (kept) return kept;
      }
    }
  }
  return new Response(LAST_RESORT, { headers: { "Content-Type": "image/svg+xml" } });
}
