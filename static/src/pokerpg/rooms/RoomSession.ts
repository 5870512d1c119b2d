// One open room: its socket, its beat player, and the requests that are yet to be answered.
import { batch, type Signal, signal } from "@preact/signals";
import { ANSWER_MS, Line } from "../connection/Line";
import { newId } from "../connection/stamp";
import { notify } from "../parts/notices";
import { BeatPlayer } from "../playback/BeatPlayer";
import type { Pace } from "../playback/pace";
import type { Playable } from "../playback/stage";
import { linkText } from "../text/rooms";
import type { Line as LogLine, PlayerCard, RefusedMessage } from "../views";
import type { DoneMessage, Ring, RoomCommand, RoomMessage, RoomRequest, RoomView } from "./views";

const LOG_LINES = 400;
const DIARY_LINES = 12;
/** The server sends a heartbeat every 15 seconds. */
export const SILENCE_MS = 40_000;

type Message = RoomMessage | DoneMessage | RefusedMessage | { type: "heartbeat" };

export interface RingShown extends Playable {
  ring: Ring;
}

interface Unanswered {
  request: RoomRequest;
  sentAt: number;
  settle: (wasDone: boolean) => void;
}

export class RoomSession {
  /** Always the latest. What gives a fight's outcome away is in `player.view`, which lags. */
  readonly view: Signal<RoomView>;
  readonly cards = signal<ReadonlyMap<number, PlayerCard>>(new Map());
  readonly player: BeatPlayer<RingShown>;
  readonly status = signal<keyof typeof linkText.status>("connecting");
  /** When the turn runs by itself, on this device's monotonic clock. */
  readonly deadline = signal(0);
  /** Why the room is no longer ours. */
  readonly loss = signal<string | null>(null);
  readonly diary = signal<{ at: Date; text: string }[]>([]);
  readonly unanswered = signal<Unanswered[]>([]);

  private readonly line: Line<Message>;
  private ring: Ring;

  constructor(first: RoomMessage, openSocket: () => WebSocket, pace: Pace) {
    if (!first.ring) throw new Error("A room's first message must be whole");
    this.ring = first.ring;
    this.view = signal(first.view);
    this.player = new BeatPlayer(this.shown(first.log ?? []), pace, LOG_LINES);
    this.adopt(first);
    this.line = new Line(openSocket, {
      onMessage: (message) => batch(() => this.receive(message)),
      onDrop: () => {
        this.status.value = "reconnecting";
        this.note(linkText.lost);
      },
    });
  }

  /** It is sent again after any drop; the server plays an id only once. */
  send(command: RoomCommand): Promise<boolean> {
    return new Promise((settle) => {
      const waiting = { request: { id: newId(), command }, sentAt: performance.now(), settle };
      this.unanswered.value = [...this.unanswered.value, waiting];
      if (this.status.value === "online") this.transmit(waiting);
    });
  }

  synchronise(): void {
    this.line.redial();
  }

  close(): void {
    this.line.close();
    this.player.stop();
  }

  private transmit({ request }: Unanswered): void {
    this.line.send(request);
    this.note(linkText.sent(request.command.kind));
  }

  private receive(message: Message): void {
    if (message.type === "room") this.show(message);
    else if (message.type === "heartbeat") this.note(linkText.heartbeat);
    else this.answer(message);
    if (this.loss.value) this.line.close();
    else this.line.expectWordWithin(this.unanswered.value.length ? ANSWER_MS : SILENCE_MS);
  }

  private show(message: RoomMessage): void {
    const { ring, beats, log } = message;
    // Beats that are still playing when the next turn comes, as in a hidden tab, are old news.
    if (log || (ring && ring.step !== this.ring.step)) this.player.skip();
    this.ring = ring ?? this.ring;
    this.adopt(message);
    if (log) this.player.jumpTo(this.shown(log));
    else if (ring || beats.length > 0) this.player.play(beats, this.shown([]));
    this.note(linkText.revision(message.revision));
    if (this.status.value === "online") return;
    this.status.value = "online";
    this.line.trust();
    for (const waiting of this.unanswered.value) this.transmit(waiting);
  }

  private answer(message: DoneMessage | RefusedMessage): void {
    const waiting = this.unanswered.value.find(({ request }) => request.id === message.id);
    this.unanswered.value = this.unanswered.value.filter((each) => each !== waiting);
    waiting?.settle(message.type === "done");
    if (message.type === "done") {
      this.note(linkText.done(Math.round(performance.now() - (waiting?.sentAt ?? 0))));
      return;
    }
    this.note(linkText.refused(message.code));
    if (message.code === "not_found") this.loss.value = message.message;
    else notify(message.message, message.code === "server_error" ? "fault" : "info");
  }

  private adopt({ view, cards }: RoomMessage): void {
    this.view.value = view;
    this.cards.value = new Map(cards.map(({ seat, card }) => [seat, card]));
    this.deadline.value = performance.now() + 1000 * (view.turn?.seconds.value ?? 0);
  }

  private shown(log: LogLine[]): RingShown {
    const { ring } = this;
    const battle = ring.scene && { scene: ring.scene, hunter: null, courting: null };
    return { ring, battle, party: [], log };
  }

  private note(text: string): void {
    this.diary.value = [{ at: new Date(), text }, ...this.diary.value].slice(0, DIARY_LINES);
  }
}
