import { expect, test } from "vitest";
import { untuned } from "./defaults";
import { choices, choose, finishStretch, leaveStation, parseRun, startRun } from "./run";

const routes = Array.from({ length: 500 }, (_, seed) => startRun(untuned(), seed).route);

test("a route has five layers of 2 or 3 nodes, all on a way to the destination", () => {
  for (const route of routes.slice(0, 60)) {
    expect(route.map((nodes) => nodes.length).join("")).toMatch(/^[23]{5}1$/);
    for (const [layer, nodes] of route.slice(0, -1).entries()) {
      const targets = nodes.flatMap((node) => node.next);
      expect(nodes.every((node) => node.next.length > 0)).toBe(true);
      expect(new Set(targets).size).toBe(route[layer + 1]?.length);
      expect(targets, "lanes do not cross").toEqual(targets.toSorted());
    }
  }
});

test("a quarter of the middle layers have a Station, and no other layer does", () => {
  const shares = [0, 1, 2, 3, 4, 5].map(
    (layer) =>
      routes.flatMap((route) => route[layer] ?? []).filter(({ kind }) => kind === "station")
        .length / routes.length,
  );
  expect([shares[0], shares[5]]).toEqual([0, 0]);
  for (const share of shares.slice(1, 5)) expect(share).toBeCloseTo(0.25, 1);
});

test("one, two and three stretches unlock the plasma, the flak and the harpoon", () => {
  const run = startRun(untuned(), 1);
  expect(run).toMatchObject({ hull: 500, scrap: 100, unlocked: ["autocannon", "field", "laser"] });
  for (const defence of ["plasma", "flak", "harpoon"]) {
    expect(run.unlocked).not.toContain(defence);
    finishStretch(run);
    expect(run.unlocked).toContain(defence);
  }
  expect(startRun(untuned(), 2, run.unlocked).unlocked).toHaveLength(6);
});

test("only a joined node can be chosen, and a Station is not a stretch", () => {
  const run = startRun(untuned(), 1);
  Object.assign(run.route[0]?.[0] ?? {}, { kind: "station", next: [1] });
  choose(run, 0);
  leaveStation(run);
  expect([run.cleared, choices(run), choose(run, 0)]).toEqual([0, [1], false]);
});

test.each([{ path: [9] }, { phase: "gate" }, { hull: 0 }, { route: [] }, { scrap: "x" }])(
  "a save with %j is refused",
  (damage) => {
    const run = JSON.parse(JSON.stringify(startRun(untuned(), 1)));
    expect(parseRun(run)).toEqual(run);
    expect(() => parseRun({ ...run, ...damage })).toThrow();
  },
);
