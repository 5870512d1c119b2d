// A region's pictures in one style. Each download is a cache of its own, so removing it is exact.
import { DOWNLOADS } from "../../common/caches";
import { Failure } from "../connection/failures";
import { connectionText } from "../text/connection";
import { offlineText } from "../text/offline";

export const STYLES = ["classic", "home", "animated"] as const;
export type Style = (typeof STYLES)[number];

const ROOT = "/pokerpg/sprites";
/** A HOME render has no back. Icons and items are the same in every style. */
const VIEWS: Record<Style, string[]> = {
  classic: ["front", "back", "icon"],
  home: ["front"],
  animated: ["front", "back"],
};
const AT_ONCE = 4;
/** The server answers with a stand-in while it fetches the real picture, and says so thus. */
const STAND_IN = /max-age=60\b/;
const SECOND_LOOK_MS = 10_000;
const SIZE = "X-Size";

export interface Holding {
  files: number;
  bytes: number;
}

export function urlsOf(style: Style, species: string[], items: string[]): string[] {
  const urls = species.flatMap((id) =>
    VIEWS[style].flatMap((view) =>
      ["", "shiny=1"].map((colour) => {
        const query = [colour, style !== "classic" && `style=${style}`].filter(Boolean).join("&");
        return `${ROOT}/pokemon/${id}/${view}${query && `?${query}`}`;
      }),
    ),
  );
  return style === "classic" ? [...urls, ...items.map((id) => `${ROOT}/items/${id}`)] : urls;
}

const nameOf = (region: string, style: Style) => `${DOWNLOADS}${region}:${style}`;
const isFinal = (response: Response) => !STAND_IN.test(response.headers.get("Cache-Control") ?? "");

export async function holding(region: string, style: Style): Promise<Holding> {
  if (!(await caches.has(nameOf(region, style)))) return { files: 0, bytes: 0 };
  const kept = await (await caches.open(nameOf(region, style))).matchAll();
  const bytes = kept.reduce((sum, response) => sum + Number(response.headers.get(SIZE)), 0);
  return { files: kept.length, bytes };
}

export const remove = (region: string, style: Style) => caches.delete(nameOf(region, style));

/** Goes on from where an earlier one stopped. */
export async function download(
  region: string,
  style: Style,
  urls: string[],
  stop: AbortSignal,
  onProgress: (held: Holding) => void,
): Promise<void> {
  const cache = await caches.open(nameOf(region, style));
  const sizes = new Map<string, number>();
  const pass = async (wanted: string[]) => {
    const [left, standIns] = [[...wanted], [] as string[]];
    const work = async () => {
      for (let url = left.pop(); url && !stop.aborted; url = left.pop()) {
        const kept = await cache.match(url);
        const response = kept && isFinal(kept) ? kept : await store(cache, url);
        if (!isFinal(response)) standIns.push(url);
        sizes.set(url, Number(response.headers.get(SIZE)));
        onProgress({ files: sizes.size, bytes: [...sizes.values()].reduce((a, b) => a + b) });
      }
    };
    const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const result of results) if (result.status === "rejected") throw result.reason;
    return standIns;
  };
  for (let standIns = await pass(urls); standIns.length > 0 && !stop.aborted; ) {
    await new Promise((resolve) => setTimeout(resolve, SECOND_LOOK_MS));
    const left = await pass(standIns);
    if (left.length === standIns.length) return;
    standIns = left;
  }
}

async function store(cache: Cache, url: string): Promise<Response> {
  const unreachable = () => Promise.reject(new Failure(connectionText.unreachable));
  const fetched = await fetch(url, { cache: "no-store" }).catch(unreachable);
  if (!fetched.ok) throw new Failure(connectionText.serverFault(fetched.status));
  const body = await fetched.blob().catch(unreachable);
  const headers = new Headers(fetched.headers);
  headers.set(SIZE, String(body.size));
  await cache.put(url, new Response(body, { headers })).catch((error) => {
    throw error.name === "QuotaExceededError" ? new Failure(offlineText.noSpace) : error;
  });
  return new Response(null, { headers });
}
