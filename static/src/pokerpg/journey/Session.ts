// One open journey: joins its connection to its beat player, and tells the player what went wrong.
import { signal } from "@preact/signals";
import type { Connect, JourneyConnection, JourneyListener } from "../connection/connection";
import { alertIfAway } from "../notifications/alerts";
import { dismissNotice, notify } from "../parts/notices";
import { BeatPlayer } from "../playback/BeatPlayer";
import { preferredPace } from "../playback/pace";
import { noteOnScreen } from "../reporting/scene";
import { alertText } from "../text/alerts";
import { connectionText } from "../text/connection";
import type { Beat, Offer, RefusalCode, StateMessage } from "../views";

export class Session implements JourneyListener {
  /** Null until the first state arrives. */
  readonly player = signal<BeatPlayer | null>(null);
  /** Why the journey cannot be shown at all. */
  readonly loss = signal<string | null>(null);
  readonly connection: JourneyConnection;

  private last: StateMessage | null = null;
  private onAccepted: (() => void) | undefined;

  constructor(
    readonly id: string,
    connect: Connect,
  ) {
    this.connection = connect(id, this);
  }

  /** Take up an offer. While beats play the screen is behind the game, so this only skips them. */
  readonly take = (offer: Offer, onAccepted?: () => void): void => {
    const player = this.player.value;
    if (player?.isPlaying.value) {
      player.skip();
    } else if (offer.refusal) {
      notify(offer.refusal);
    } else if (!this.connection.isWaiting.value) {
      dismissNotice();
      this.onAccepted = onAccepted;
      this.connection.send(offer.command);
    } else if (!["online", "offline", "syncing"].includes(this.connection.status.value)) {
      notify(connectionText.waiting);
    }
  };

  /** In a triager's sandbox, the number of the report. */
  get copyOf(): number | null {
    return this.last?.copy_of ?? null;
  }

  close(): void {
    this.connection.close();
    this.player.value?.stop();
  }

  onState(state: StateMessage, isHandover = false): void {
    const { view, pack, played_revision } = state;
    this.noteHatching(state);
    noteOnScreen(state);
    this.loss.value = null;
    if (this.player.value) {
      this.player.value.jumpTo(view);
      if (pack !== this.last?.pack) notify(connectionText.newContent);
      else if (!isHandover && played_revision !== this.last.played_revision)
        notify(connectionText.movedOn);
    } else {
      this.player.value = new BeatPlayer(view, preferredPace);
    }
    this.last = state;
  }

  onPlayed(beats: Beat[], state: StateMessage): void {
    this.noteHatching(state);
    this.last = state;
    noteOnScreen(state);
    this.player.value?.play(beats, state.view);
    // On the Saga's map, lines with nothing to watch must not hold up the next step.
    const { saga, battle } = state.view;
    if (saga && !battle && !beats.some(({ cue }) => cue)) this.player.value?.skip();
    this.onAccepted?.();
  }

  onRefused(code: RefusalCode, message: string): void {
    if (code === "not_found" || !this.player.value) this.loss.value = message;
    // The view offered the command, so even the rules' own "no" is worth a report.
    else notify(message, code === "stale" ? "info" : "fault");
  }

  private noteHatching({ view }: StateMessage): void {
    if (view.nest.reveal && this.last && !this.last.view.nest.reveal) {
      alertIfAway(alertText.hatched).catch(console.warn);
    }
  }
}
