// Joins the game to its sound. This and all that it imports are fetched once sound is switched on.
import { effect, signal } from "@preact/signals";
import { freshSeed } from "../../common/arcade/random";
import { screen } from "../navigation";
import { type Moment, onMoment } from "../playback/moments";
import { preferences } from "../settings/preferences";
import { Cries } from "./Cries";
import { setting } from "./gate";
import { Jukebox } from "./Jukebox";
import { Mixer } from "./Mixer";
import { trackFor } from "./music/tracks";
import { reactionTo } from "./reactions";
import { FANFARES } from "./synth/effects";

const KEEP_UP_MS = 250;
/** A screen that is only passed through does not get to start its theme. */
const SETTLE_MS = 100;

export class Director {
  private readonly mixer: Mixer;
  private readonly jukebox: Jukebox;
  private readonly cries: Cries;
  /** The fight's theme ends with its fanfare, though its scene stays for the rewards. */
  private readonly isDecided = signal(false);
  private moments: Moment[] = [];

  constructor(private readonly context: AudioContext) {
    this.mixer = new Mixer(context);
    this.jukebox = new Jukebox(this.mixer.music, freshSeed());
    this.cries = new Cries(this.mixer.cries);
    effect(() => {
      this.mixer.setVolume("music", preferences.musicVolume.value);
      this.mixer.setVolume("effects", preferences.effectsVolume.value);
      this.mixer.setVolume("cries", preferences.criesVolume.value);
    });
    this.followScreens();
    onMoment((moment) => this.hear(moment));
    // A suspended context's clock stands still, so this then finds nothing to do.
    setInterval(() => this.jukebox.keepUp(), KEEP_UP_MS);
  }

  hear(moment: Moment): void {
    if (moment.kind === "victory" || moment.kind === "defeat") {
      this.isDecided.value = Boolean(setting.peek()?.stage.peek().scene);
    }
    if (moment.kind === "enters" || moment.kind === "acts") this.isDecided.value = false;
    if (this.moments.push(moment) === 1) queueMicrotask(() => this.react());
  }

  cry(species: string): void {
    if (this.isAudible && preferences.criesVolume.value > 0) void this.cries.play(species);
  }

  /** What a suspended context is given, it would play all at once on waking. */
  private get isAudible(): boolean {
    return this.context.state === "running";
  }

  private react(): void {
    const { effect, fanfares, cry } = reactionTo(this.moments.splice(0));
    if (!this.isAudible) return;
    if (effect) this.mixer.playEffect(effect.layers, effect.strength);
    for (const name of fanfares) this.mixer.playFanfare(FANFARES[name]);
    if (cry) this.cry(cry);
  }

  private followScreens(): void {
    effect(() => {
      if (!setting.value?.stage.value.scene) this.isDecided.value = false;
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    effect(() => {
      const shown = setting.value;
      const scene = this.isDecided.value ? null : (shown?.stage.value.scene ?? null);
      const track = trackFor(screen.value.name, shown && { ...shown, scene });
      const hasMusic = preferences.musicVolume.value > 0;
      clearTimeout(timer);
      if (!hasMusic) this.jukebox.play(null);
      else if (track) timer = setTimeout(() => this.jukebox.play(track), SETTLE_MS);
    });
  }
}
