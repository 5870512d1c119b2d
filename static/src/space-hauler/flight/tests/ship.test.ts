import { expect, test } from "vitest";
import { activate } from "../abilities";
import { shieldOf } from "../damage";
import { placeRock } from "../rocks";
import { dummy, fly, pirate, range } from "./range";

test("a stretch is 900 m at 10 m/s", () => {
  const flight = range();
  fly(flight, 89.9);
  expect(flight.run.phase).toBe("flight");
  fly(flight, 0.2);
  expect(flight.run).toMatchObject({ phase: "won", cleared: 1 });
});

test.each([0, 1, 5])(
  "plating %i takes 12% a level off collisions, and none off shots",
  (plating) => {
    const flight = range({ upgrades: { plating } });
    pirate(flight, "drone", -8, 0);
    pirate(flight, "fighter", 0, 6);
    placeRock(flight, { x: 8, y: 0 }, 2);
    fly(flight, 0.9);
    const { drone, rock, fighter } = flight.run.tally.suffered;
    expect(drone).toBeCloseTo(45 * (1 - 0.12 * plating));
    expect(rock).toBeCloseTo(32 * (1 - 0.12 * plating));
    expect([fighter, flight.run.scrap]).toEqual([4, 100]);
  },
);

test("the shield takes 60 first, and recharges 12 a second after 3 s of calm", () => {
  const flight = range({ upgrades: { shield: 1 } });
  pirate(flight, "drone", 0, 2);
  pirate(flight, "drone", 0, -2);
  fly(flight, 3);
  expect([shieldOf(flight), flight.run.hull]).toEqual([0, 470]);
  fly(flight, 2);
  expect(shieldOf(flight)).toBeCloseTo(24);
  fly(flight, 10);
  expect([shieldOf(flight), flight.run.hull]).toEqual([60, 470]);
});

test("with no hull left, the run is lost", () => {
  const flight = range();
  flight.run.hull = 10;
  pirate(flight, "drone", 0, 2);
  fly(flight, 1);
  expect(flight.run).toMatchObject({ phase: "lost", hull: 0 });
});

test.each([
  [0, 16],
  [1, 0],
])("with pilot %i, a rock off the bow costs %i hull", (pilot, cost) => {
  const flight = range({ upgrades: { pilot } });
  placeRock(flight, { x: 36, y: 1 }, 1);
  fly(flight, 6);
  expect(500 - flight.run.hull).toBe(cost);
});

test("the pilot slides at 1.5 m/s a level, and never over 5 m from the centre", () => {
  const flight = range({ kind: "belt", upgrades: { pilot: 2 } });
  const [slides, places] = [[0], [0]];
  while (flight.run.phase === "flight") {
    fly(flight, 1 / 30);
    slides.push(Math.abs(flight.ship.y - flight.ship.lastY) * 30);
    places.push(Math.abs(flight.ship.y));
  }
  expect(Math.max(...slides)).toBeCloseTo(3);
  expect(Math.max(...places)).toBeLessThanOrEqual(5);
});

test("the afterburner gains 24 m in 4 s, every 20 s, and who is left behind pays nothing", () => {
  const flight = range();
  const [near, far] = [dummy(flight, -10, 0), dummy(flight, -20, 0)];
  activate(flight, "afterburner");
  fly(flight, 19.9);
  expect(near.x).toBeCloseTo(-34);
  expect(flight.vessels).not.toContain(far);
  expect([flight.run.scrap, activate(flight, "afterburner")]).toEqual([100, false]);
  fly(flight, 0.1);
  expect(activate(flight, "afterburner")).toBe(true);
});

test("the debris cloud stuns who crosses it for 1.5 s, and lasts 5 s", () => {
  const flight = range();
  const [inside, beside] = [dummy(flight, -7, 0), dummy(flight, -7, 4.1)];
  activate(flight, "debris");
  expect(flight.cooldowns.debris).toBe(15);
  fly(flight, 1);
  expect(inside.stunned).toBeCloseTo(0.5);
  expect([beside.stunned, flight.clouds.length]).toEqual([0, 1]);
  fly(flight, 4);
  expect(flight.clouds).toEqual([]);
});
