import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const { post, notify, reach } = vi.hoisted(() => ({
  post: vi.fn(),
  notify: vi.fn(),
  reach: vi.fn(),
}));
const kept = (id: string) => ({ id, queue: { id, length: 1, delivered: 0 } });

vi.mock("../../common/api/client", () => ({ csrfToken: () => "token", api: { POST: post } }));
vi.mock("../parts/notices", () => ({ notify }));
vi.mock("./kit", () => ({ refreshKit() {} }));
vi.mock("./network", () => ({ isReachable: signal(true), reach, patientFetch() {} }));
vi.mock("./store", () => ({
  queued: signal([kept("breaks"), kept("sound")]),
  readKept: kept,
  readSteps: () => [],
  changeKept() {},
}));

const { sync } = await import("./sync");

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("Request", class {});
  vi.stubGlobal("navigator", { locks: { request: (_: string, work: () => void) => work() } });
  post.mockImplementation(async (_, { body }) =>
    body.queue === "breaks"
      ? { response: { status: 500 } }
      : { data: { taken: 1, prizes: [], warnings: [] } },
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a queue that breaks the server is told of once, and holds no other back", async () => {
  reach.mockResolvedValueOnce(null).mockResolvedValue({});
  await sync();
  expect(notify).not.toHaveBeenCalled();

  await sync();
  expect(post.mock.calls.map(([, { body }]) => body.queue)).toEqual(["breaks", "sound"]);
  await sync();
  expect(notify.mock.calls).toEqual([[expect.stringContaining("O problema é nosso"), "fault"]]);
});
