import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ANSWER_MS, followNetworkChanges, Line, SLOWEST_RETRY_MS } from "./Line";

const browser = new EventTarget();
followNetworkChanges(browser);

let line: Line<object>;
const open = vi.fn(() => ({ close() {} }) as WebSocket);
const onDrop = vi.fn();

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  line = new Line(open, { onMessage() {}, onDrop });
});

afterEach(() => {
  line.close();
  vi.useRealTimers();
});

test("a socket that never greets is replaced", () => {
  vi.advanceTimersByTime(ANSWER_MS + SLOWEST_RETRY_MS);
  expect(open).toHaveBeenCalledTimes(2);
});

test("the browser's word on the network is taken at once", () => {
  line.rest();
  browser.dispatchEvent(new Event("online"));
  expect(open).toHaveBeenCalledOnce();
  browser.dispatchEvent(new Event("offline"));
  expect(onDrop).toHaveBeenCalledOnce();
  browser.dispatchEvent(new Event("online"));
  vi.advanceTimersByTime(SLOWEST_RETRY_MS);
  expect(open).toHaveBeenCalledTimes(2);
});

test("a line that its listener closes on a drop stays closed", () => {
  onDrop.mockImplementation(() => line.close());
  line.redial();
  browser.dispatchEvent(new Event("online"));
  vi.advanceTimersByTime(10 * ANSWER_MS);
  expect(open).toHaveBeenCalledOnce();
});
