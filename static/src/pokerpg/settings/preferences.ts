// What a player chose on this browser. Read `preferences.name.value`, and change it with `prefer`.
import { between, flag, oneOf, Store } from "./store";

export const THEMES = ["system", "light", "dark"] as const;
export const SPRITE_STYLES = ["animated", "classic", "home"] as const;
export const SPEEDS = [1, 2, 3, "instant"] as const;
export type Speed = (typeof SPEEDS)[number];
export const READABLE_FONTS = [
  "standard",
  "atkinson",
  "lexend",
  "andika",
  "nunito",
  "mono",
] as const;
export const FANCY_FONTS = [
  "plump",
  "delicate",
  "geometric",
  "cuddly",
  "playful",
  "storybook",
  "pixel",
] as const;

// static/src/appearance/main.ts reads the theme and the font from this key too.
const store = new Store("pokerpg.preferences", {
  theme: oneOf(THEMES),
  font: oneOf([...READABLE_FONTS, ...FANCY_FONTS]),
  spriteStyle: oneOf(SPRITE_STYLES),

  battleSpeed: oneOf<Speed>(SPEEDS),
  hasAnimations: flag(true),

  hasSound: flag(false),
  musicVolume: between(0, 100, 60),
  effectsVolume: between(0, 100, 80),
  criesVolume: between(0, 100, 60),

  wantsAlerts: flag(false),
  wantsReminders: flag(false),
});

export const preferences = store.values;
export const prefer = store.set.bind(store) as typeof store.set;

export function followOtherTabs(): void {
  addEventListener("storage", ({ key }) => {
    // No key means that the whole storage was cleared.
    if (key === store.key || key === null) store.reload();
  });
}
