import { beforeEach, expect, test, vi } from "vitest";
import { RELEASES, WANTS_EXTRAS } from "../common/caches";

type Shelf = Map<string, Response>;

let shelves: Map<string, Shelf>;
let served: Record<string, string>;
let asked: string[];

async function serve(url: string) {
  asked.push(url);
  if (!(url in served)) throw new TypeError(`no ${url}`);
  return new Response(served[url]);
}

const cacheOf = (shelf: Shelf) => ({
  match: async (url: string) => shelf.get(url)?.clone(),
  put: async (url: string, response: Response) => shelf.set(url, response),
  add: async (url: string) => shelf.set(url, await serve(url)),
});

beforeEach(() => {
  shelves = new Map();
  vi.stubGlobal("fetch", serve);
  vi.stubGlobal("caches", {
    keys: async () => [...shelves.keys()],
    delete: async (name: string) => shelves.delete(name),
    match: async (url: string) => [...shelves.values()].find((s) => s.has(url))?.get(url),
    async open(name: string) {
      if (!shelves.has(name)) shelves.set(name, new Map());
      return cacheOf(shelves.get(name) as Shelf);
    },
  });
});

/** The worker of a release that the server has just begun to serve. */
function released(id: string) {
  const [script, engine] = [`/${id}.js`, `/${id}.zip`];
  asked = [];
  served = {
    "/": `<meta name="release" content="${id}">`,
    "/font": "",
    [script]: "",
    [engine]: "",
  };
  const pages = [{ url: "/", has_subpages: false }];
  vi.stubGlobal("RELEASE", { id, pages, files: ["/font", script], extras: [engine] });
  vi.resetModules();
  return import("./release");
}

const held = (id: string) => [...(shelves.get(RELEASES + id)?.keys() ?? [])].sort();

test("a release that cannot be had whole keeps no page, and leaves the last one as it was", async () => {
  await (await released("a")).installRelease();
  const worker = await released("b");
  delete served["/b.js"];
  await expect(worker.installRelease()).rejects.toThrow();
  expect(held("a")).toEqual(["/", "/a.js", "/font"]);
  expect(held("b")).not.toContain("/");
});

test("a page of another release is not kept with this one's scripts", async () => {
  const worker = await released("a");
  served["/"] = '<meta name="release" content="b">';
  await expect(worker.installRelease()).rejects.toThrow("not of release a");
});

test("a device that had the engine gets the new one, and fetches only what changed", async () => {
  await (await released("a")).installRelease();
  shelves.get(`${RELEASES}a`)?.set(WANTS_EXTRAS, new Response());
  await (await released("b")).installRelease();
  expect(asked.sort()).toEqual(["/", "/b.js", "/b.zip"]);
});

test("only the release before this one stays, and no picture goes", async () => {
  shelves.set("v1:seen", new Map());
  for (const id of ["a", "b", "c"]) {
    const worker = await released(id);
    await worker.installRelease();
    await worker.forgetOldReleases();
  }
  expect([...shelves.keys()]).toEqual(["v1:seen", `${RELEASES}b`, `${RELEASES}c`]);
});
