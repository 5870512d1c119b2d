import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { CommandRequest } from "../views";
import { ANSWER_MS, SLOWEST_RETRY_MS } from "./Line";
import { SocketConnection } from "./SocketConnection";
import { newId } from "./stamp";

class FakeSocket {
  sent: CommandRequest[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  says(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  answers(message: object) {
    this.says({ id: this.sent.at(-1)?.id, ...message });
  }
  drops(code = 1006) {
    this.onclose?.({ code });
  }
}

const EXPLORE = { kind: "explore" } as const;
const state = (revision: number) => ({ type: "state", revision });
const played = (revision: number) => ({ type: "played", beats: [], state: state(revision) });

let sockets: FakeSocket[];
let heard: string[];
let connection: SocketConnection;
const socket = () => sockets.at(-1) as FakeSocket;

function dropAndReturn(revision: number) {
  socket().drops();
  vi.advanceTimersByTime(SLOWEST_RETRY_MS);
  socket().says(state(revision));
}

beforeEach(() => {
  vi.useFakeTimers();
  sockets = [];
  heard = [];
  const open = () => {
    sockets.push(new FakeSocket());
    return socket() as unknown as WebSocket;
  };
  connection = new SocketConnection(open, {
    onState: ({ revision }) => heard.push(`state ${revision}`),
    onPlayed: (_, { revision }) => heard.push(`played ${revision}`),
    onRefused: (code) => heard.push(code),
  });
  socket().says(state(3));
});
afterEach(() => vi.useRealTimers());

test("a command names the latest revision, and a double tap sends one", () => {
  connection.send(EXPLORE);
  connection.send(EXPLORE);
  socket().answers(played(4));
  connection.send(EXPLORE);
  expect(socket().sent.map(({ revision }) => revision)).toEqual([3, 4]);
  expect(socket().sent[0]?.id).not.toBe(socket().sent[1]?.id);
});

test("a command whose answer was lost is sent again unchanged, and is heard once", () => {
  connection.send(EXPLORE);
  dropAndReturn(4);
  expect(socket().sent).toEqual(sockets[0]?.sent);
  socket().answers(played(4));
  expect(heard).toEqual(["state 3", "played 4"]);
  expect(connection.isWaiting.value).toBe(false);
});

test("a command chosen with no connection goes out when there is one", () => {
  socket().drops();
  connection.send(EXPLORE);
  expect([connection.status.value, socket().sent]).toEqual(["reconnecting", []]);
  vi.advanceTimersByTime(SLOWEST_RETRY_MS);
  socket().says(state(3));
  expect([connection.status.value, socket().sent.length]).toEqual(["online", 1]);
});

test("a server that greets but cannot save is asked less and less often", () => {
  connection.send(EXPLORE);
  for (let attempt = 0; attempt < 5; attempt++) dropAndReturn(3);
  socket().drops(4503);
  vi.advanceTimersByTime(SLOWEST_RETRY_MS / 2 - 1);
  expect(sockets).toHaveLength(6);
});

test("a socket that stays silent is replaced, but an idle one is left alone", () => {
  vi.advanceTimersByTime(10 * ANSWER_MS);
  expect(sockets).toHaveLength(1);
  connection.send(EXPLORE);
  vi.advanceTimersByTime(ANSWER_MS + SLOWEST_RETRY_MS);
  expect(sockets).toHaveLength(2);
});

test("a stale refusal brings the screen up to date", () => {
  connection.send(EXPLORE);
  socket().answers({ type: "refused", code: "stale", state: state(7) });
  connection.send(EXPLORE);
  expect(heard).toEqual(["state 3", "state 7", "stale"]);
  expect(socket().sent.at(-1)?.revision).toBe(7);
});

test("a pushed state is heard only if it is newer", () => {
  for (const revision of [3, 2, 5]) socket().says(state(revision));
  dropAndReturn(5);
  expect(heard).toEqual(["state 3", "state 5"]);
});

test("a state pushed during a command is heard after the command's beats", () => {
  connection.send(EXPLORE);
  socket().says(state(5));
  socket().answers(played(4));
  expect(heard).toEqual(["state 3", "played 4", "state 5"]);
});

test("a server's fault is not passed off as a lost connection", () => {
  connection.send(EXPLORE);
  socket().answers({ type: "refused", code: "server_error", state: null });
  expect([heard.at(-1), connection.status.value]).toEqual(["server_error", "online"]);
});

test("a fault in place of the greeting keeps the command, and the attempts go on", () => {
  connection.send(EXPLORE);
  socket().drops();
  vi.advanceTimersByTime(SLOWEST_RETRY_MS);
  socket().says({ type: "refused", id: null, code: "server_error", state: null });
  vi.advanceTimersByTime(ANSWER_MS);
  socket().says(state(3));
  expect([sockets.length, socket().sent]).toEqual([3, sockets[0]?.sent]);
});

test.each([
  ["a missing journey", () => socket().drops(4404)],
  ["leaving the screen", () => connection.close()],
])("%s ends the attempts", (_, end) => {
  end();
  vi.advanceTimersByTime(10 * ANSWER_MS);
  expect(sockets).toHaveLength(1);
});

test("an id is a version 4 UUID", () => {
  expect(newId()).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
});
