import { beforeEach, expect, test, vi } from "vitest";
import { followClick, showReminder } from "./notifications";

const SITE = "https://fliperama.test";
const showNotification = vi.fn();
const openWindow = vi.fn();
let tabs: ReturnType<typeof tabAt>[];

const tabAt = (path: string) => ({ url: SITE + path, focus: vi.fn(), postMessage: vi.fn() });
const click = (url: string) =>
  followClick({ notification: { data: { url }, close() {} } } as never);

beforeEach(() => {
  vi.resetAllMocks();
  vi.stubGlobal("self", {
    location: { origin: SITE },
    registration: { showNotification },
    clients: { matchAll: async () => tabs, openWindow },
  });
});

test("a message that cannot be read still shows something", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  await showReminder({ data: { json: () => ({ format: 2 }) } } as never);
  await showReminder({ data: null } as never);
  expect(showNotification.mock.calls.map(([title]) => title)).toEqual(["PokéRPG", "PokéRPG"]);
});

test("a click prefers the tab that is already there, then any other of the game", async () => {
  tabs = [tabAt("/space-hauler/"), tabAt("/pokerpg/ranking"), tabAt("/pokerpg/arena")];
  await click("/pokerpg/arena");
  expect(tabs.map(({ focus }) => focus.mock.calls.length)).toEqual([0, 0, 1]);
  await click("/pokerpg/novidades");
  expect(tabs[1]?.postMessage).toHaveBeenCalledWith({ type: "open", path: "/pokerpg/novidades" });
  expect(openWindow).not.toHaveBeenCalled();
});

test("a click leaves a room's tab alone, and never leaves the site", async () => {
  tabs = [tabAt("/pokerpg/sala/BCDF")];
  await click("/pokerpg/arena");
  await click("//elsewhere.test/pokerpg/arena");
  const opened = openWindow.mock.calls.map(([url]) => String(url));
  expect(opened).toEqual([`${SITE}/pokerpg/arena`, `${SITE}/pokerpg/`]);
});
