// Plays a journey on the server while it answers, and on the device while it does not.
import { computed, effect, signal, untracked } from "@preact/signals";
import type {
  ConnectionStatus,
  JourneyConnection,
  JourneyListener,
} from "../connection/connection";
import { explain, Failure } from "../connection/failures";
import { connectBySocket, type SocketConnection } from "../connection/SocketConnection";
import type { Command, StateMessage } from "../views";
import { keepState, noteUnanswered } from "./checkpoints";
import { canAsk } from "./engine/engine";
import { isOwn, type Kept } from "./formats";
import { noteProgress, refreshKitIfBehind } from "./kit";
import { isReachable } from "./network";
import { look, now, type Shown, Stale, takeStep } from "./queue";
import { queued, readKept } from "./store";
import { isSyncing, sync } from "./sync";

/** A hiccup must not mark a journey as played offline. */
const GRACE_MS = 1500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class DeviceConnection implements JourneyConnection {
  private readonly socket = signal<SocketConnection | null>(null);
  /** The stamp of the state on screen, while the device is in charge. */
  private readonly stamp = signal<string | null>(null);
  private readonly isPreparing = signal(false);
  private readonly jobs = signal(0);

  readonly status = computed((): ConnectionStatus => {
    if (this.stamp.value) return isSyncing.value ? "syncing" : "offline";
    const status = this.socket.value?.status.value ?? (isSyncing.value ? "syncing" : "connecting");
    return this.isPreparing.value && status !== "online" ? "preparing" : status;
  });
  readonly isWaiting = computed(() =>
    this.stamp.value ? this.jobs.value > 0 : (this.socket.value?.isWaiting.value ?? true),
  );

  private hasShown = false;
  private isClosed = false;
  private eggTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly stopWatching: (() => void)[];

  constructor(
    private readonly id: string,
    private readonly listener: JourneyListener,
  ) {
    this.stopWatching = [
      effect(() => {
        if (this.socket.value?.status.value === "reconnecting")
          untracked(() => this.onSocketLost());
      }),
      effect(() => {
        const [hasQueue, isOnline] = [this.hasQueue(), isReachable.value];
        if (this.stamp.value && !this.jobs.value) untracked(() => this.review(hasQueue, isOnline));
      }),
    ];
    this.open().catch((error) => this.report(error));
  }

  send(command: Command): void {
    if (this.isWaiting.value) return;
    const socket = this.socket.value;
    if (this.stamp.value) {
      this.play(command);
    } else if (socket) {
      socket.send(command);
      noteUnanswered(this.id, socket.unanswered ?? undefined).catch(console.warn);
    }
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.stopWatching) stop();
    clearTimeout(this.eggTimer);
    this.dropSocket();
    refreshKitIfBehind();
  }

  private hasQueue(): boolean {
    return queued.value.some((kept) => kept.id === this.id && isOwn(kept));
  }

  private async open(): Promise<void> {
    if (this.hasQueue()) await sync();
    const kept = this.hasQueue() && (await readKept(this.id));
    if (kept) await this.takeCharge(kept);
    else this.openSocket();
  }

  private openSocket(): void {
    if (this.isClosed || this.socket.value) return;
    this.socket.value = connectBySocket(this.id, {
      onState: (state) => this.onServerState(state),
      onPlayed: (beats, state) => {
        this.keep(state);
        this.listener.onPlayed(beats, state);
      },
      onRefused: (code, message) => {
        noteUnanswered(this.id, undefined).catch(console.warn);
        this.listener.onRefused(code, message);
      },
    });
  }

  private dropSocket(): void {
    this.socket.value?.close();
    this.socket.value = null;
  }

  private onServerState(state: StateMessage): void {
    const isHandover = this.stamp.value !== null;
    if (isHandover && (this.jobs.value > 0 || this.hasQueue())) {
      // The player took a step while the socket was opening, so this state is already behind.
      this.dropSocket();
      return;
    }
    this.stamp.value = null;
    this.hasShown = true;
    clearTimeout(this.eggTimer);
    this.keep(state);
    this.listener.onState(state, isHandover);
  }

  /** A full disk must not stop online play. */
  private keep(state: StateMessage): void {
    keepState(state)
      .then(() => noteProgress(state.pack))
      .catch(console.warn);
  }

  private async onSocketLost(): Promise<void> {
    if (this.stamp.value) {
      this.dropSocket();
      isReachable.value = false;
      return;
    }
    if (this.hasShown) await new Promise((resolve) => setTimeout(resolve, GRACE_MS));
    const kept = await readKept(this.id);
    if (!kept || !isOwn(kept) || !(await canAsk(kept.checkpoint.pack))) return;
    if (this.socket.value?.status.value !== "reconnecting" || this.isPreparing.value) return;
    await this.takeCharge(kept).catch((error) => this.report(error));
  }

  /** The socket goes on trying while Pyodide starts, and wins if it gets through. */
  private async takeCharge(first: Kept): Promise<void> {
    this.isPreparing.value = true;
    try {
      await look(first);
      const kept = await readKept(this.id);
      const shown = kept && (await look(kept));
      if (this.isClosed || this.socket.value?.status.value === "online") return;
      if (!shown) return this.openSocket();
      const unanswered = this.socket.value?.unanswered ?? kept.unanswered;
      if (this.socket.value) isReachable.value = false;
      this.dropSocket();
      // With the same id, the server knows it for the command that it may already have played.
      const isLost = unanswered && !kept.queue && unanswered.revision === kept.checkpoint.revision;
      this.show(shown, true, !isLost);
      if (isLost) await this.play(unanswered.command, unanswered.id);
    } finally {
      this.isPreparing.value = false;
    }
  }

  private show({ stamp, state, nextEggAt }: Shown, isQuiet: boolean, watchesEggs = true): void {
    if (this.isClosed) return;
    this.stamp.value = stamp;
    this.hasShown = true;
    this.listener.onState(state, isQuiet);
    if (watchesEggs) this.watchEgg(nextEggAt);
  }

  private async play(move: object, id?: string): Promise<void> {
    const stamp = this.stamp.value;
    if (!stamp) return;
    this.jobs.value++;
    try {
      const shown = await takeStep(this.id, stamp, move, id);
      if (this.isClosed) return;
      this.stamp.value = shown.stamp;
      this.listener.onPlayed(shown.beats, shown.state);
      this.watchEgg(shown.nextEggAt);
    } catch (error) {
      this.report(error);
    } finally {
      this.jobs.value--;
    }
  }

  private async watchEgg(readyAt: number | null): Promise<void> {
    const wait = readyAt === null ? null : (readyAt - (await now())) * 1000;
    clearTimeout(this.eggTimer);
    if (wait === null || this.isClosed || !this.stamp.value) return;
    if (wait > 0) {
      this.eggTimer = setTimeout(() => this.watchEgg(readyAt), Math.min(wait, LONGEST_TIMER_MS));
    } else if (!this.jobs.value) {
      await this.play({ kind: "time_passes" });
    }
  }

  /** Follows another tab's steps, and goes back to the server once nothing waits to be sent. */
  private async review(hasQueue: boolean, isOnline: boolean): Promise<void> {
    if (!hasQueue && isOnline) return this.openSocket();
    const before = this.stamp.value;
    const kept = await readKept(this.id);
    if (!kept || kept.stamp === before) return;
    const shown = await look(kept).catch((error) => this.report(error));
    if (shown && this.stamp.value === before && !this.jobs.value) this.show(shown, false);
  }

  private report(error: unknown): void {
    if (this.isClosed) return;
    const known = error instanceof Stale ? "stale" : "illegal";
    const isExpected = error instanceof Failure;
    this.listener.onRefused(isExpected ? known : "server_error", explain(error));
  }
}
