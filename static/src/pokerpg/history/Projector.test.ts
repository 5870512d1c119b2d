import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Projector } from "./Projector";

const said = (...texts: string[]) =>
  texts.map((text) => ({ line: { text, tone: "plain" as const }, cue: null }));
const film = () => new Projector([said("met"), said("a", "b"), said("c", "won")], () => 100);
const lines = (projector: Projector) => projector.log.value.map(({ text }) => text).join(" ");

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("one turn plays and then waits, and going back forgets it", () => {
  const projector = film();
  projector.playNextTurn();
  vi.runAllTimers();
  expect([lines(projector), projector.turn.value]).toEqual(["met a b", 1]);
  projector.jumpTo(0);
  expect([lines(projector), projector.turn.value]).toEqual(["met", 0]);
});

test("a pause holds, and playing a finished battle starts it again", () => {
  const projector = film();
  projector.play();
  projector.pause();
  vi.runAllTimers();
  expect(lines(projector)).toBe("met a");
  projector.play();
  vi.runAllTimers();
  expect([projector.isOver.value, projector.isPlaying.value]).toEqual([true, false]);
  projector.play();
  expect(lines(projector)).toBe("met a");
});
