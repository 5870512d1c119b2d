import { expect, test } from "vitest";
import { Mirror, mapOf, objectAt } from "./mirror";
import type { ObjectView } from "./views";
import { STEP_SECONDS, Walker } from "./Walker";

const FRAME = 1 / 60;

function stroll(footing: string[], objects: ObjectView[] = [], latency = 0.2) {
  const server = new Mirror({ x: 0, y: 0 }, objects, latency);
  const walker = new Walker(mapOf(footing), server);
  const wait = (seconds: number) => {
    for (let left = seconds; left > 0; left -= FRAME) {
      server.pass(FRAME);
      walker.tick(FRAME);
    }
  };
  const sent = () => server.received.map((one) => (one.kind === "walk" ? one.steps : one.kind));
  return { server, walker, wait, sent };
}

test("a held key walks at full pace through 200 ms of latency, in a few batches", () => {
  const { server, walker, wait, sent } = stroll([".".repeat(40)]);
  walker.hold("E");
  wait(FRAME);
  expect(walker.at.x).toBe(1);
  wait(STEP_SECONDS * 29.5);
  expect(walker.at.x).toBe(30);
  walker.hold(null);
  wait(1);
  expect(server.state.at.x).toBe(30);
  expect(sent().length).toBeLessThanOrEqual(6);
});

test("a press shorter than a frame still takes one step", () => {
  const { walker, wait, sent } = stroll(["...."]);
  walker.hold("E");
  walker.hold(null);
  wait(1);
  expect(sent()).toEqual(["E"]);
});

test("after the first unsafe step into tall grass it waits for the answer", () => {
  const { server, walker, wait, sent } = stroll(['.."""""'], [], 5);
  server.state = { ...server.state, safe_steps: 2 };
  walker.hold("E");
  wait(3);
  expect(sent()).toEqual(["EEEE"]);
  expect(walker.at.x).toBe(4);
});

test("when the server ends a walk early, the hero goes back and later steps are dropped", () => {
  const { server, walker, wait, sent } = stroll([".".repeat(30)], [], 0.5);
  server.walked = () => ({ x: 2, y: 0 });
  walker.walkTo({ x: 29, y: 0 });
  wait(5);
  expect(walker.at).toEqual({ x: 2, y: 0 });
  expect(sent()).toEqual(["EEEEEE"]);
});

test("with no answer it walks no further than one command may hold", () => {
  const { walker, wait } = stroll([".".repeat(200)], [], Infinity);
  walker.hold("E");
  wait(30);
  expect(walker.at.x).toBe(6 + 64);
});

test("walking into someone talks to them once, after the steps that led there", () => {
  const { walker, wait, sent } = stroll(["...."], [objectAt({ x: 3, y: 0 }, {})]);
  walker.hold("E");
  wait(3);
  expect(sent()).toEqual(["EE", "interact"]);
});

test("a tap goes round walls, tall grass and doors", () => {
  const door = objectAt({ x: 3, y: 1 }, { kind: "door", can_interact: false });
  const { walker, wait, sent } = stroll(['."""#', ".....", "#...."], [door]);
  walker.walkTo({ x: 4, y: 1 });
  wait(3);
  expect(sent().join("")).toMatch(/^SE(SE|ES)EEN$/);
});

test("a tap on a tree beside an exit takes the exit", () => {
  const exit = objectAt({ x: 3, y: 0 }, { kind: "exit", can_interact: false });
  const { walker, wait } = stroll(["....", "...#", "...#"], [exit]);
  walker.walkTo({ x: 3, y: 2 });
  wait(3);
  expect(walker.at).toEqual({ x: 3, y: 0 });
});

test("nobody walks during a conversation", () => {
  const { server, walker, wait, sent } = stroll(["...."]);
  server.isFree = false;
  walker.hold("E");
  wait(1);
  expect([walker.at.x, sent()]).toEqual([0, []]);
});
