import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Beat, Cue, FighterView, JourneyView, Scene } from "../views";
import { actAmong } from "./actor";
import { BeatPlayer } from "./BeatPlayer";
import { onMoment } from "./moments";
import { motionless } from "./pace";

const BEAT_MS = 100;
const US = 1;
const FOE = 2;

const fighter = (uid: number, hp = 20) =>
  ({
    uid,
    is_ours: uid === US,
    hp: { value: hp, full: 20 },
    stages: [],
    conditions: [],
  }) as unknown as FighterView;

const scene = (...foes: FighterView[]) =>
  ({ ours: { fielded: [fighter(US)] }, theirs: { fielded: foes } }) as Scene;

const view = (shown: Scene | null, log: string[] = []) =>
  ({
    battle: shown && { scene: shown },
    party: [{ uid: US, level: 5, xp: { value: 0, full: 10 } }],
    log: log.map((text) => ({ text, tone: "plain" })),
  }) as JourneyView;

const says = (text: string, cue: Cue | null = null): Beat => ({
  line: { text, tone: "plain" },
  cue,
});
const shows = (cue: Cue): Beat => ({ line: null, cue });
const hurts = (uid: number, left: number): Cue => ({
  kind: "hp",
  uid,
  hp: { value: left, full: 20 },
  change: left - 20,
  type: null,
  matchup: "neutral",
  is_critical: false,
});

const inBattle = (...foes: FighterView[]) => new BeatPlayer(view(scene(...foes)), () => BEAT_MS);
const lines = (player: BeatPlayer) => player.log.value.map(({ text }) => text);
const foes = (player: BeatPlayer) => player.stage.value.scene?.theirs.fielded ?? [];
const wait = (beats: number) => vi.advanceTimersByTime(beats * BEAT_MS);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("beats play one at a time, and the outcome shows only after the last", () => {
  const player = inBattle(fighter(FOE));
  const outcome = view(null);
  player.play([says("attacks"), says("hit", hurts(FOE, 0))], outcome);
  expect([lines(player), foes(player)[0]?.hp.value]).toEqual([["attacks"], 20]);

  wait(1);
  expect([lines(player), foes(player)[0]?.hp.value]).toEqual([["attacks", "hit"], 0]);
  expect(player.view.value).not.toBe(outcome);

  wait(1);
  expect(player.view.value).toBe(outcome);
  expect([player.isPlaying.value, player.stage.value.scene]).toEqual([false, null]);
});

test("skipping loses no line and leaves no timer behind", () => {
  const player = inBattle(fighter(FOE));
  const outcome = view(scene(fighter(FOE, 3)));
  player.play([says("one"), says("two", hurts(FOE, 3)), says("three")], outcome);
  player.skip();
  expect(lines(player)).toEqual(["one", "two", "three"]);
  expect([player.view.value, player.isPlaying.value]).toEqual([outcome, false]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a lone line does not keep the player waiting", () => {
  const player = inBattle();
  player.play([says("a breeze")], view(null));
  expect([lines(player), player.isPlaying.value]).toEqual([["a breeze"], false]);
});

test("a state from elsewhere waits for the beats, and then brings its own log", () => {
  const player = inBattle(fighter(FOE));
  player.play([says("hit", hurts(FOE, 5))], view(scene(fighter(FOE, 5))));
  player.jumpTo(view(null, ["elsewhere"]));
  expect(lines(player)).toEqual(["hit"]);
  wait(1);
  expect([lines(player), player.stage.value.scene]).toEqual([["elsewhere"], null]);
});

test("the move buttons arrive with the scene", () => {
  const player = new BeatPlayer(view(null), () => BEAT_MS);
  const outcome = view(scene(fighter(FOE)));
  player.play([shows({ kind: "scene_opens", scene: scene() }), says("appears")], outcome);
  expect(player.view.value).toBe(outcome);
  expect(foes(player)).toEqual([]);
});

test("a newcomer takes the place of the one who fainted", () => {
  const player = inBattle(fighter(2), fighter(3));
  const beats = [
    shows({ kind: "leaves", uid: 2, has_fainted: true }),
    shows({ kind: "enters", fighter: fighter(4), is_new: true }),
    shows({ kind: "enters", fighter: fighter(5), is_new: true }),
  ];
  player.play(beats, view(null));
  wait(2);
  expect(foes(player).map(({ uid }) => uid)).toEqual([4, 3, 5]);
});

test("a stage that returns to zero leaves the plate", () => {
  const player = inBattle(fighter(FOE));
  const shifts = (stage: number, change: number) =>
    shows({ kind: "stage", uid: FOE, stage: { stat: "atk", label: "Atq", stage }, change });
  player.play([shifts(-1, -1), shifts(0, 1)], view(null));
  expect(foes(player)[0]?.stages).toHaveLength(1);
  wait(1);
  expect(foes(player)[0]?.stages).toEqual([]);
});

test("without motion, a cue that has no line takes no time", () => {
  const player = new BeatPlayer(view(scene(fighter(FOE))), motionless);
  player.play([shows(hurts(FOE, 9)), shows(hurts(US, 9))], view(null));
  expect(player.isPlaying.value).toBe(false);
});

test("the weather and a condition show from their own beats", () => {
  const player = inBattle(fighter(FOE));
  const tag = (id: string) => ({ id, label: id, description: "" });
  const confusion = (is_on: boolean) =>
    shows({ kind: "condition", uid: FOE, tag: tag("confusion"), is_on });
  const rain = shows({ kind: "field", is_weather: true, tag: tag("rain") });
  player.play([confusion(true), rain, confusion(false)], view(null));
  const shown = () => [
    foes(player)[0]?.conditions.length,
    player.stage.value.scene?.weather?.tag.id,
  ];
  expect(shown()).toEqual([1, undefined]);
  wait(2);
  expect(shown()).toEqual([0, "rain"]);
});

test("whoever moves is the actor through its hits, but not through the poison that follows", () => {
  const player = inBattle(fighter(FOE));
  const acts = { kind: "acts", uid: US } as Cue;
  const hit = { ...hurts(FOE, 9), type: "fire" } as Cue;
  player.play([acts, hit, hurts(FOE, 5)].map(shows), view(null));
  wait(1);
  expect(actAmong(player.cues.value)?.uid).toBe(US);
  wait(1);
  expect(actAmong(player.cues.value)).toBeNull();
});

test("listeners hear each moment once, and are told which were skipped", () => {
  const heard: unknown[] = [];
  const stop = onMoment(({ kind }, isSkipped) => heard.push([kind, isSkipped]));
  const player = inBattle(fighter(FOE));
  const cues: Cue[] = [
    hurts(FOE, 0),
    { kind: "buys" },
    { kind: "enters", fighter: fighter(US), is_new: false },
    { kind: "leaves", uid: FOE, has_fainted: true },
    { kind: "decided", has_won: true },
  ];
  player.play(cues.map(shows), view(null));
  wait(1);
  player.skip();
  stop();
  expect(heard).toEqual([
    ["hit", false],
    ["buys", false],
    ["faints", true],
    ["victory", true],
  ]);
});
