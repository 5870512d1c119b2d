// What a player chose on this browser. Read `preferences.name.value`, and change it with `prefer`.
import { between, flag, oneOf, Store } from "./store";

export const THEMES = ["system", "light", "dark"] as const;
export const SPRITE_STYLES = ["classic", "home", "animated"] as const;

const store = new Store("pokerpg.preferences", {
  theme: oneOf(THEMES),
  spriteStyle: oneOf(SPRITE_STYLES),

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
