import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ANSWER_MS } from "../connection/Line";
import { RoomSession, SILENCE_MS } from "./RoomSession";
import type { RoomMessage, RoomRequest } from "./views";

class FakeSocket {
  sent: RoomRequest[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;
  send = (text: string) => this.sent.push(JSON.parse(text));
  close = () => {};
  hear = (message: object) => this.onmessage?.({ data: JSON.stringify(message) });
}

const whole = (...lines: string[]) =>
  ({
    type: "room",
    revision: 1,
    view: { turn: null },
    cards: [],
    beats: [],
    ring: { step: 0, scene: null, hands: [] },
    log: lines.map((text) => ({ text, tone: "plain" })),
  }) as unknown as RoomMessage;

function seated() {
  const sockets: FakeSocket[] = [];
  const open = () => {
    sockets.push(new FakeSocket());
    return sockets.at(-1) as unknown as WebSocket;
  };
  const session = new RoomSession(whole(), open, () => 0);
  sockets[0]?.hear(whole());
  return { session, sockets };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("an unanswered request goes again, with its id, on a new socket", async () => {
  const { session, sockets } = seated();
  const answer = session.send({ kind: "forfeit" });
  vi.advanceTimersByTime(ANSWER_MS + 1000);
  expect(session.status.value).toBe("reconnecting");
  sockets[1]?.hear(whole("Turno 1"));
  expect(sockets[1]?.sent).toEqual(sockets[0]?.sent);
  expect(session.player.log.value.map(({ text }) => text)).toEqual(["Turno 1"]);
  sockets[1]?.hear({ type: "done", id: sockets[0]?.sent[0]?.id });
  expect(await answer).toBe(true);
});

test("heartbeats keep a quiet socket, and a lost seat ends the retries", () => {
  const { session, sockets } = seated();
  for (let beat = 0; beat < 3; beat++) {
    vi.advanceTimersByTime(SILENCE_MS - 1);
    sockets[0]?.hear({ type: "heartbeat" });
  }
  sockets[0]?.hear({ type: "refused", id: null, code: "not_found", message: "Fechou." });
  vi.advanceTimersByTime(10 * SILENCE_MS);
  expect([sockets.length, session.loss.value]).toEqual([1, "Fechou."]);
});
