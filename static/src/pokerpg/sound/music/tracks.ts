// Every theme, and which of them suits what is on screen.
import type { Screen } from "../../addresses";
import type { JourneyView, PlaceView, Scene } from "../../views";
import type { Theme } from "./theme";
import { FIGHT_THEMES } from "./themes/fights";
import { HALL_THEMES } from "./themes/halls";
import { LAND_THEMES } from "./themes/lands";
import { SCREEN_THEMES } from "./themes/screens";
import { WATER_THEMES } from "./themes/waters";

type Biome = PlaceView["biome"];

const BIOME_THEMES: Record<Biome, Theme> = { ...LAND_THEMES, ...WATER_THEMES, ...HALL_THEMES };
const ALL = { ...SCREEN_THEMES, ...FIGHT_THEMES, ...BIOME_THEMES };

export type ThemeName = keyof typeof ALL;
export const THEMES: Record<ThemeName, Theme> = ALL;

export interface Track {
  name: ThemeName;
  tonic: Theme["tonic"];
}

export interface Situation {
  biome: string;
  /** A fight that is yet to be decided. */
  scene: Scene | null;
  journey?: JourneyView;
}

const isBiome = (name: string): name is Biome => Object.hasOwn(BIOME_THEMES, name);
const track = (name: ThemeName, keyOf = name): Track => ({ name, tonic: THEMES[keyOf].tonic });

/** Null while a journey loads: whatever is playing goes on. */
export function trackFor(screen: Screen["name"], situation: Situation | null): Track | null {
  if (!situation) {
    if (screen === "start" || screen === "creation") return track("title");
    return screen === "hub" || screen === "room" ? track("menu") : null;
  }
  const { scene, journey } = situation;
  const named = journey?.saga?.biome ?? situation.biome;
  const biome = isBiome(named) ? named : "meadow";
  if (scene) {
    const isBoss = scene.boss || scene.theirs.fielded.some(({ is_boss }) => is_boss);
    return track(isBoss ? "boss" : "battle", biome);
  }
  if (journey?.ending) return track(journey.ending.result === "won" ? "title" : "farewell");
  if (journey?.shop) return track("shop");
  return track(journey?.saga && ["meadow", "city"].includes(biome) ? "village" : biome);
}
