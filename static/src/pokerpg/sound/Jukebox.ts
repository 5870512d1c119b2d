// Plays one track at a time. The old one falls, there is a breath of silence, and the new one rises.
import { THEMES, type ThemeName, type Track } from "./music/tracks";
import { FALL_SECONDS, Performance } from "./Performance";

const BREATH_SECONDS = 0.15;
/** How far ahead notes are scheduled, so that a busy page does not make the music stumble. */
const AHEAD_SECONDS = 1;

export class Jukebox {
  private playing: { track: Track; performance: Performance } | null = null;
  /** Where each theme stopped, so that a route's tune goes on from one fight to the next. */
  private readonly bookmarks = new Map<ThemeName, number>();

  constructor(
    private readonly out: AudioNode,
    private readonly seed: number,
  ) {}

  /** Null is silence. */
  play(track: Track | null): void {
    const old = this.playing;
    if (old?.track.name === track?.name && old?.track.tonic === track?.tonic) return;
    if (old) this.bookmarks.set(old.track.name, old.performance.fadeOut());
    this.playing = null;
    if (!track) return;
    const time = this.out.context.currentTime + BREATH_SECONDS + (old ? FALL_SECONDS : 0);
    const theme = { ...THEMES[track.name], tonic: track.tonic };
    const cueing = { seed: this.seed, bar: this.bookmarks.get(track.name) ?? 0, time };
    this.playing = { track, performance: new Performance(this.out, theme, cueing) };
    this.keepUp();
  }

  /** To be called a few times a second. */
  keepUp(): void {
    this.playing?.performance.playUntil(this.out.context.currentTime + AHEAD_SECONDS);
  }
}
