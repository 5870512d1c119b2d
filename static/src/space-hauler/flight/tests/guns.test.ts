import { expect, test } from "vitest";
import { offset, radians } from "../geometry";
import { placeRock } from "../rocks";
import { damageTo, dummy, fly, pirate, range } from "./range";

test.each([
  ["bow", 3, 0, 0],
  ["port_fore", 1.2, 1.3, 90],
  ["port_aft", -1.2, 1.3, 90],
  ["starboard_fore", 1.2, -1.3, -90],
  ["starboard_aft", -1.2, -1.3, -90],
  ["stern", -3, 0, 180],
  ["front_pod_port", 2.2, 2.4, 45],
  ["front_pod_starboard", 2.2, -2.4, -45],
  ["rear_pod_port", -2.6, 2.4, 135],
  ["rear_pod_starboard", -2.6, -2.4, -135],
] as const)("%s, at (%d, %d), covers 90° each side of %i°", (at, x, y, facing) => {
  const hits = [-91, -89, 0, 89, 91, 180].map((turn) => {
    const flight = range({ guns: { [at]: "autocannon" } });
    const spot = offset({ x, y }, radians(facing + turn), 8.9);
    const target = dummy(flight, spot.x, spot.y);
    fly(flight, 0.1);
    return damageTo(target) > 0;
  });
  expect(hits).toEqual([false, true, true, true, false, false]);
});

test.each([
  ["autocannon", 9, 40],
  ["plasma", 4.5, 35],
  ["harpoon", 12, 40 / 3],
  ["field", 2.5, 15],
  ["laser", 14, 8],
  ["flak", 13, 25],
] as const)("%s reaches %d m and deals %d a second, 35% more a level", (defence, reach, dps) => {
  const dealt = (metres: number, level: number) => {
    const flight = range({ guns: { bow: defence }, level });
    const target = dummy(flight, 3 + metres, 0);
    for (const gun of flight.guns) gun.weapon.stun = 0;
    fly(flight, 12);
    return damageTo(target) / 12;
  };
  expect(dealt(reach + 0.05, 1)).toBe(0);
  expect(dealt(reach - 0.05, 1)).toBeCloseTo(dps);
  expect(dealt(reach - 0.05, 2)).toBeCloseTo(dps * 1.35);
  expect(dealt(reach - 0.05, 3)).toBeCloseTo(dps * 1.7);
});

test.each([
  ["autocannon", [true, false, false, false]],
  ["plasma", [true, true, false, false]],
  ["flak", [true, true, true, false]],
] as const)("of a group, %s hurts %j", (defence, expected) => {
  const flight = range({ guns: { bow: defence } });
  // The nearest; 28° off it; 34° off it and under 2 m away; and far off.
  const group = [dummy(flight, 5, 0), dummy(flight, 6, 1.6), dummy(flight, 5.2, -1.5)];
  group.push(dummy(flight, 3.5, 4));
  fly(flight, 0.5);
  expect(group.map((target) => damageTo(target) > 0)).toEqual(expected);
});

test.each([
  ["laser", true],
  ["flak", true],
  ["autocannon", false],
  ["plasma", false],
  ["harpoon", false],
  ["field", false],
] as const)("whether %s breaks rocks: %s", (defence, breaks) => {
  const flight = range({ guns: { port_fore: defence } });
  placeRock(flight, { x: 12, y: 3 }, 1);
  fly(flight, 2);
  expect(flight.run.scrap).toBe(breaks ? 102 : 100);
});

test("the laser takes the rock on a collision course first, at 60 a second", () => {
  const flight = range({ guns: { bow: "laser" } });
  const ship = dummy(flight, 6, 0);
  const passing = placeRock(flight, { x: 11, y: 6 }, 2);
  const coming = placeRock(flight, { x: 17, y: 1 }, 2);
  fly(flight, 0.5);
  expect([ship, passing, coming].map(damageTo)).toEqual([0, 0, 30]);
});

test("a harpooned ship is stunned for 2.5 s, and falls behind", () => {
  const flight = range({ guns: { stern: "harpoon" } });
  const boarder = pirate(flight, "boarder", -10, 0);
  fly(flight, 1 / 30);
  expect(boarder.stunned).toBe(2.5);
  fly(flight, 2.5);
  expect(boarder.x).toBeLessThan(-29);
});
