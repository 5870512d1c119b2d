import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { announce } from "../playback/moments";
import type { Stage } from "../playback/stage";
import { Director } from "./director";
import { setting } from "./gate";
import type { Track } from "./music/tracks";

const heard = vi.hoisted(() => [] as string[]);

vi.mock("../navigation", () => ({ screen: { value: { name: "journey" } } }));
vi.mock("./gate", async () => ({ setting: (await import("@preact/signals")).signal(null) }));
vi.mock("./Mixer", () => ({
  Mixer: class {
    setVolume() {}
    playEffect = () => heard.push("effect");
    playFanfare = () => heard.push("fanfare");
  },
}));
vi.mock("./Jukebox", () => ({
  Jukebox: class {
    keepUp() {}
    play = ({ name }: Track) => heard.push(name);
  },
}));

vi.useFakeTimers();
const context = { state: "running" };
const stage = signal({ scene: null } as Stage);
new Director(context as AudioContext);

const settle = () => vi.advanceTimersByTimeAsync(200);

function show(isFight: boolean) {
  stage.value = { scene: isFight ? { theirs: { fielded: [] } } : null } as unknown as Stage;
  return settle();
}

beforeEach(async () => {
  context.state = "running";
  setting.value = { stage, biome: "cave" };
  await show(false);
  heard.length = 0;
});

test("a fight's theme ends with its fanfare, and returns for the next fight", async () => {
  await show(true);
  announce([{ kind: "victory" }]);
  await settle();
  expect(heard).toEqual(["battle", "fanfare", "cave"]);
  await show(false);
  await show(true);
  expect(heard.at(-1)).toBe("battle");
});

test("a victory told after its scene has closed does not silence the next fight's theme", async () => {
  announce([{ kind: "victory" }]);
  await show(true);
  expect(heard.at(-1)).toBe("battle");
});

test("what happens in a hidden tab is not saved up", async () => {
  context.state = "suspended";
  announce([{ kind: "buys" }, { kind: "level_up" }]);
  await settle();
  context.state = "running";
  announce([{ kind: "buys" }]);
  await settle();
  expect(heard).toEqual(["effect"]);
});
