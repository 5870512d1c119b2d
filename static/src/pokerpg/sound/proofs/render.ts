// Renders the game's sounds with no speaker, through its own mixer, and measures them for the tests.
import { preferences } from "../../settings/preferences";
import { Jukebox } from "../Jukebox";
import { Mixer } from "../Mixer";
import { BARS_A_SECTION } from "../music/theme";
import { THEMES, type ThemeName } from "../music/tracks";
import { Performance } from "../Performance";
import { EFFECTS, FANFARES } from "../synth/effects";
import { hitOf, MOVE_TYPES } from "../synth/hits";
import { type Layer, lengthOf, playLayers } from "../synth/layers";
import { levelsOver, type Measures, measure } from "./measure";

const RATE = 32_000;
/** The limiter takes a moment to settle, as it long has when a game plays an effect. */
const LEAD_IN = 0.3;
const TICK = 0.25;

const SOUNDS: Record<string, Layer[]> = {
  ...Object.fromEntries(MOVE_TYPES.map((type) => [type, hitOf(type)])),
  ...EFFECTS,
  ...FANFARES,
};

export const themeNames = Object.keys(THEMES);
export const soundNames = Object.keys(SOUNDS);

/** `onTick` is called four times a second. Volumes are the defaults, or else all at `volume`. */
function render(
  seconds: number,
  start: (mixer: Mixer) => (time: number) => void,
  volume?: number,
): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  const mixer = new Mixer(context);
  mixer.setVolume("music", volume ?? preferences.musicVolume.value);
  mixer.setVolume("effects", volume ?? preferences.effectsVolume.value);
  const onTick = start(mixer);
  onTick(0);
  for (let time = TICK; time < seconds - TICK; time += TICK) {
    void context.suspend(time).then(() => {
      onTick(time);
      return context.resume();
    });
  }
  return context.startRendering();
}

function renderTheme(name: ThemeName, section: number, seconds: number) {
  return render(seconds, ({ music }) => {
    const cueing = { seed: 1, bar: section * BARS_A_SECTION, time: 0 };
    const performance = new Performance(music, THEMES[name], cueing);
    return (time) => performance.playUntil(time + 2 * TICK);
  });
}

function renderSound(name: string) {
  const layers = SOUNDS[name] ?? [];
  return render(LEAD_IN + Math.max(0.5, ...layers.map(lengthOf)), ({ effects }) => {
    playLayers(effects, layers, LEAD_IN);
    return () => {};
  });
}

export async function theme(name: ThemeName, section: number, seconds: number): Promise<Measures> {
  return measure(await renderTheme(name, section, seconds));
}

export async function sound(name: string): Promise<Measures> {
  return measure(await renderSound(name));
}

/** The boss's theme under every hit in turn, each a critical, with all volumes at their top. */
export async function uproar(): Promise<Measures> {
  const start = (mixer: Mixer) => {
    const jukebox = new Jukebox(mixer.music, 1);
    jukebox.play({ name: "boss", tonic: "C" });
    const left = [...MOVE_TYPES];
    return () => {
      jukebox.keepUp();
      mixer.playEffect([...hitOf(left.pop() ?? "normal"), ...EFFECTS.impact]);
    };
  };
  return measure(await render(TICK * (MOVE_TYPES.length + 2), start, 100));
}

/** Levels every 50 ms, when after two seconds the meadow gives way to a fight or a fanfare. */
export async function passage(to: "battle" | "fanfare"): Promise<number[]> {
  const start = (mixer: Mixer) => {
    const jukebox = new Jukebox(mixer.music, 1);
    jukebox.play({ name: "meadow", tonic: "G" });
    const silent = FANFARES.level_up.map((layer) => ({ ...layer, gain: 1e-9 }));
    return (time: number) => {
      if (time === 2 && to === "battle") jukebox.play({ name: "battle", tonic: "G" });
      // Asked for three times, it is to play once.
      if (time >= 2 && time <= 2.5 && to === "fanfare") mixer.playFanfare(silent);
      jukebox.keepUp();
    };
  };
  return levelsOver(await render(4.5, start), 0.05);
}
