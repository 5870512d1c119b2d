import { expect, test } from "vitest";
import type { JourneyView, Scene } from "../../views";
import { type Situation, THEMES, trackFor } from "./tracks";

const against = (is_boss: boolean) => ({ theirs: { fielded: [{ is_boss }] } }) as Scene;
const inJourney = (biome: string, journey: object = {}, scene: Situation["scene"] = null) =>
  trackFor("journey", { biome, scene, journey: journey as JourneyView });

test("the title, the menus and a journey that is loading", () => {
  const screens = ["start", "creation", "hub", "room", "journey"] as const;
  const names = screens.map((screen) => trackFor(screen, null)?.name);
  expect(names).toEqual(["title", "title", "menu", "menu", undefined]);
});

test("ten kinds of route each have a tonic of their own", () => {
  const biomes = "cave sea forest volcano desert ice power_plant ruins mountain sanctuary";
  expect(new Set(biomes.split(" ").map((biome) => inJourney(biome)?.tonic)).size).toBe(10);
});

test("a fight has the same theme on every route, in the route's key", () => {
  expect(inJourney("cave", {}, against(false))).toEqual({ name: "battle", tonic: "Db" });
  expect(inJourney("ice", {}, against(false))).toEqual({ name: "battle", tonic: "B" });
  expect(inJourney("ice", {}, against(true))).toEqual({ name: "boss", tonic: THEMES.ice.tonic });
});

test("a Saga's map outweighs its chapter's route", () => {
  expect(inJourney("forest", { saga: { biome: "cave" } })?.name).toBe("cave");
  expect(inJourney("forest", { saga: { biome: null } })?.name).toBe("forest");
  expect(inJourney("forest", { saga: { biome: "city" } })?.name).toBe("village");
});

test("the shop, the endings, and a biome from a newer release", () => {
  expect(inJourney("sea", { shop: {} })?.name).toBe("shop");
  expect(inJourney("sea", { ending: { result: "won" } })?.name).toBe("title");
  expect(inJourney("sea", { ending: { result: "lost" } })?.name).toBe("farewell");
  expect(inJourney("moon")?.name).toBe("meadow");
});
