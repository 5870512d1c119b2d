import { expect, test } from "vitest";
import type { Moment } from "../playback/moments";
import { reactionTo } from "./reactions";
import { EFFECTS } from "./synth/effects";
import { hitOf } from "./synth/hits";

const look = (species: string) => ({ species, is_shiny: false });
const hit = (changes: object = {}): Moment => ({
  kind: "hit",
  type: "fire",
  matchup: "neutral",
  isCritical: false,
  isOurs: false,
  ...changes,
});

test("a hit sounds of its type on either side, harder when strong and softer when resisted", () => {
  const effect = (changes: object) => reactionTo([hit(changes)]).effect;
  expect(effect({ isOurs: true })).toEqual({ layers: hitOf("fire"), strength: 1 });
  expect(effect({ matchup: "strong" })?.layers).toEqual([...hitOf("fire"), ...EFFECTS.impact]);
  expect(effect({ matchup: "weak" })?.strength).toBeLessThan(1);
  expect(effect({ type: null })?.layers).toEqual(EFFECTS.harm);
});

test("a skipped turn makes one hit, and keeps each fanfare once", () => {
  const reaction = reactionTo([
    { kind: "misses" },
    hit({ type: "ice" }),
    hit(),
    { kind: "faints", look: look("pidgey"), isOurs: false },
    { kind: "victory" },
    { kind: "level_up" },
    { kind: "level_up" },
  ]);
  expect(reaction).toEqual({
    effect: { layers: hitOf("ice"), strength: 1 },
    fanfares: ["victory", "level_up"],
  });
});

test("a skipped evolution goes straight to its end", () => {
  const reaction = reactionTo([
    { kind: "evolving", look: look("pichu") },
    { kind: "evolved", look: look("pikachu") },
  ]);
  expect(reaction).toEqual({ fanfares: ["evolved"], cry: "pikachu" });
});
