// Stands between the screens and the API: what the server cannot answer, the device does.
import { Failure } from "../connection/failures";
import { offlineText } from "../text/offline";
import type { JourneyCard, PlayedMessage, StateMessage } from "../views";
import { keepState } from "./checkpoints";
import { ask } from "./engine/engine";
import { isOwn, type Kept, type Kit, saveOf } from "./formats";
import { isReachable, reach } from "./network";
import { look, startFromSeed, takeStep } from "./queue";
import { allKept, changeFact, forget, queued, readFact, readKept } from "./store";
import { sync } from "./sync";

const PATIENCE_MS = 10_000;
/** Once the server has failed, a network that swallows requests must not stall every screen. */
const IMPATIENCE_MS = 2000;

type JourneyList = Kit["journeys"];

interface Route {
  /** The method and the path. Its first group is passed on. */
  pattern: RegExp;
  /** It names a journey, whose queue the server has not seen. */
  isOfJourney?: boolean;
  local(subject: string, request: Request): Promise<unknown>;
  /** Learns from the server's answer, and may return a better one. */
  online?(response: Response, subject: string): Promise<unknown>;
}

const route = (method: string, path: string) => new RegExp(`^${method} /api/pokerpg/${path}$`);
const ofJourney = (method: string, rest: string) => ({
  pattern: route(method, `journeys/([^/]+)${rest}`),
  isOfJourney: true,
});

const ROUTES: Route[] = [
  { pattern: route("GET", "creation"), local: async () => (await theKit()).creation },
  {
    pattern: route("GET", "journeys"),
    local: async () => withKept((await theKit()).journeys, await allKept()),
    online: async (response) =>
      queued.value.length > 0 ? withKept(await response.json(), queued.value) : undefined,
  },
  { pattern: route("POST", "journeys"), local: (_, request) => start(request), online: keepPlayed },
  {
    ...ofJourney("GET", ""),
    local: async (id) => (await look(await theKept(id))).state,
    online: async (response) => keepState((await response.json()) as StateMessage),
  },
  { ...ofJourney("POST", "/commands"), local: command, online: keepPlayed },
  { ...ofJourney("DELETE", ""), local: deleteUnsent, online: (_, id) => forgetEverywhere(id) },
  ...["route-dex", "saga-map"].map((question) => ({
    ...ofJourney("GET", `/${question}`),
    local: async (id: string) => {
      const kept = await theKept(id);
      return ask(question, kept.checkpoint.pack, { save: saveOf(kept) });
    },
  })),
  {
    pattern: route("GET", "rates"),
    local: (_, request) => browse("rates", new URL(request.url).searchParams.get("region") ?? ""),
  },
  {
    pattern: route("POST", "tour"),
    local: async (_, request) => ask("tour", (await theKit()).pack, await request.json()),
  },
  { pattern: route("GET", "career"), local: records },
  { pattern: route("GET", "career/(achievements|unlocks|pokedex)"), local: (name) => browse(name) },
  { pattern: route("GET", "career/pokedex/(\\w+)"), local: (id) => browse("species", id) },
  {
    pattern: route("GET", "career/journeys/([^/]+)"),
    isOfJourney: true,
    local: () => Promise.reject(new Failure(offlineText.legacyLater)),
  },
];

/** Undefined leaves a request alone. */
export async function relay(request: Request): Promise<Response | undefined> {
  const line = `${request.method} ${new URL(request.url).pathname}`;
  const found = ROUTES.find(({ pattern }) => pattern.test(line));
  if (!found) return undefined;
  const subject = found.pattern.exec(line)?.[1] ?? "";
  if (isReachable.value && queued.value.some(({ queue }) => !queue?.trouble)) await sync();

  const isAhead = found.isOfJourney && queued.value.some((k) => k.id === subject && isOwn(k));
  if (!isAhead) {
    // With nothing kept to answer from, a slow server is still the best hope.
    const limit = isReachable.value || request.method !== "GET" ? PATIENCE_MS : IMPATIENCE_MS;
    const response = await reach(request.clone(), (await readFact("kit")) ? limit : 10 * limit);
    if (response) {
      const better = response.ok && (await found.online?.(response.clone(), subject).catch(noted));
      return better ? Response.json(better) : response;
    }
  }
  try {
    return Response.json((await found.local(subject, request)) ?? null);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return Response.json({ code: "offline", message: error.message }, { status: 503 });
  }
}

const noted = (error: unknown) => console.warn(error);

async function theKit(): Promise<Kit> {
  return (await readFact("kit")) ?? Promise.reject(new Failure(offlineText.notReady));
}

async function theKept(id: string): Promise<Kept> {
  return (await readKept(id)) ?? Promise.reject(new Failure(offlineText.notKept));
}

function withKept(list: JourneyList, kept: Kept[]): JourneyList {
  const cards = new Map<string, JourneyCard>();
  const newer = kept.filter(isOwn).map(({ card }) => card);
  for (const card of [...list.under_way, ...list.finished, ...newer]) cards.set(card.id, card);
  const all = [...cards.values()].sort((a, b) => Date.parse(b.played_at) - Date.parse(a.played_at));
  const under_way = all.filter(({ summary }) => !summary.result);
  return {
    ...list,
    under_way,
    finished: all.filter(({ summary }) => summary.result),
    no_room: under_way.length < list.limit ? null : (list.no_room ?? offlineText.noRoom),
  };
}

async function keepPlayed(response: Response): Promise<void> {
  await keepState(((await response.json()) as PlayedMessage).state);
}

async function start(request: Request): Promise<PlayedMessage> {
  const { id, setup } = await request.json();
  const { no_room } = withKept((await theKit()).journeys, await allKept());
  if (no_room) throw new Failure(no_room);
  const { beats, state } = await startFromSeed(setup);
  return { type: "played", id, beats, state };
}

async function command(journey: string, request: Request): Promise<PlayedMessage> {
  const { id, command } = await request.json();
  const { beats, state } = await takeStep(journey, (await theKept(journey)).stamp, command, id);
  return { type: "played", id, beats, state };
}

/** Only a journey that the server has never heard of can be deleted without it. */
async function deleteUnsent(id: string): Promise<void> {
  const queue = (await readKept(id))?.queue;
  if (!queue?.outset || queue.delivered > 0) throw new Failure(offlineText.deleteOnline);
  await forget(id);
}

async function forgetEverywhere(id: string): Promise<void> {
  const without = (cards: JourneyCard[]) => cards.filter((card) => card.id !== id);
  await forget(id);
  await changeFact("kit", (kit) => {
    if (!kit) return undefined;
    const { under_way, finished } = kit.journeys;
    const journeys = {
      ...kit.journeys,
      under_way: without(under_way),
      finished: without(finished),
    };
    return { ...kit, journeys };
  });
}

async function browse<Answer>(question: string, subject = ""): Promise<Answer> {
  const { career, pack } = await theKit();
  const waiting = queued.value.filter(isOwn).flatMap(({ queue }) => queue?.counts ?? []);
  const counts = [...career.counts, ...waiting];
  return ask(question, pack, { career: { ...career, counts }, subject });
}

/** Records and the Hall of Fame are the server's to give, and stay as it last gave them. */
async function records(): Promise<Kit["records"]> {
  const { records } = await theKit();
  return { ...records, headline: { ...records.headline, ...(await browse<object>("headline")) } };
}
