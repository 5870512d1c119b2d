import { expect, test } from "vitest";
import { hurt, shieldOf } from "../damage";
import { outfit } from "../flight";
import { landSaboteur } from "../pirates";
import type { Flight, Vessel } from "../state";
import { damageTo, dummy, fly, pirate, range } from "./range";

/** Each pirate of the next seconds, as it arrives. */
function arrivals(flight: Flight, seconds: number): Vessel[] {
  return Array.from({ length: seconds * 30 }).flatMap(() => {
    fly(flight, 1 / 30);
    flight.rocks = [];
    return flight.vessels.splice(0);
  });
}

test.each([
  ["fighter", 30, 6, 8],
  ["drone", 50, 8, 12],
  ["boarder", 80, 4, 15],
  ["cruiser", 1500, 2, 150],
] as const)("a %s has %i health, closes at %i m/s and drops %i", (kind, health, speed, scrap) => {
  const flight = range();
  const vessel = pirate(flight, kind, 35, 0);
  fly(flight, 1);
  expect(35 - vessel.x).toBeCloseTo(speed, 0);
  hurt(flight, vessel, "laser", 1e6);
  expect([flight.run.tally.dealt.laser, flight.run.scrap - 100]).toEqual([health, scrap]);
});

test("a fighter deals 4 a second from the side that it came from", () => {
  const flight = range();
  const fighter = pirate(flight, "fighter", 0, 6);
  fly(flight, 10);
  expect(flight.run.hull).toBe(460);
  expect(fighter.y).toBeGreaterThan(4);
});

test("a boarding ship lands two pirates, 2 s apart", () => {
  const flight = range();
  pirate(flight, "boarder", 0, 2.5);
  const counts = [1.9, 0.3, 8].map((seconds) => {
    fly(flight, seconds);
    return flight.saboteurs.length;
  });
  expect(counts).toEqual([1, 2, 2]);
});

test("a saboteur stops its defence and takes 6 hull a second, inside the shield", () => {
  const flight = range({ guns: { bow: "autocannon", stern: "harpoon" }, upgrades: { shield: 1 } });
  const target = dummy(flight, 8, 0);
  landSaboteur(flight, { x: 3, y: 0 });
  fly(flight, 2);
  expect([damageTo(target), shieldOf(flight)]).toEqual([0, 60]);
  expect(flight.run.hull).toBeCloseTo(488);

  // The harpoon could not, but any other defence hits it, whatever its arc.
  outfit(flight, { type: "mount", at: "stern", defence: "autocannon" });
  fly(flight, 1);
  expect([flight.saboteurs, flight.run.scrap]).toEqual([[], 63]);
  expect(damageTo(target)).toBeGreaterThan(0);
});

test.each([
  ["open", 0, 0.25, ["fighter"], 145, 215, 8],
  ["belt", 0, 0.35, ["drone", "fighter"], -110, 110, 10],
  ["pirate", 3, 0.75, ["boarder", "drone", "fighter"], 0, 360, 12],
] as const)("%s after %i spends %d a second on %j", (kind, cleared, rate, kinds, from, to, pay) => {
  const flight = range({ kind, cleared, isLive: true });
  const seen = arrivals(flight, 80);
  const costs = { fighter: 1, drone: 2, boarder: 3, cruiser: 0 };
  const spent = seen.reduce((sum, vessel) => sum + costs[vessel.kind], 0);
  expect(spent + flight.budget).toBeCloseTo(rate * 80);
  expect(flight.budget).toBeLessThan(3);
  expect([...new Set(seen.map((vessel) => vessel.kind))].sort()).toEqual(kinds);
  for (const { home, lastX, lastY } of seen) {
    expect(Math.abs((home * 180) / Math.PI - (from + to) / 2)).toBeLessThan((to - from) / 2 + 1e-6);
    expect(Math.abs(Math.hypot(lastX, lastY) - 23)).toBeLessThanOrEqual(3);
  }
  hurt(flight, pirate(flight, "fighter", 9, 0), "laser", 30);
  expect(flight.run.scrap - 100).toBe(pay);
});

test("the belt sends 0.4 rocks a second", () => {
  const flight = range({ kind: "belt" });
  fly(flight, 51);
  expect(flight.bodiesMade).toBe(20);
});

test("the cruiser comes at 30%, calls a fighter every 6 s and blocks the arrival", () => {
  const flight = range({ kind: "destination" });
  flight.run.hull = 1e6;
  fly(flight, 26.9);
  expect(flight.cruiser).toBeUndefined();
  fly(flight, 13);
  expect(flight.vessels.map(({ kind }) => kind)).toEqual(["cruiser", "fighter", "fighter"]);
  const before = flight.run.tally.suffered.cruiser;
  fly(flight, 60);
  expect(flight.run.tally.suffered.cruiser - before).toBe(600);
  expect(flight.run.phase).toBe("flight");
  if (flight.cruiser) hurt(flight, flight.cruiser, "laser", 1500);
  fly(flight, 0.1);
  expect(flight.run.phase).toBe("won");
});

test("the cruiser cannot be left behind", () => {
  const flight = range();
  const cruiser = Object.assign(pirate(flight, "cruiser", -30, 0), { stunned: 10 });
  fly(flight, 5);
  expect(flight.vessels).toEqual([cruiser]);
  expect(cruiser.x).toBeCloseTo(-40);
});
