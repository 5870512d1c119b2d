// Plays a journey on the server over a WebSocket, and survives losing it.
import { computed, signal } from "@preact/signals";
import type { Command, CommandRequest, ServerMessage, StateMessage } from "../views";
import type { ConnectionStatus, JourneyConnection, JourneyListener } from "./connection";
import { hourOfDay, newId } from "./stamp";

const NOT_FOUND = 4404;
const FIRST_RETRY_MS = 400;
export const SLOWEST_RETRY_MS = 5000;
/** A phone that changes network keeps a socket that looks open and carries nothing. */
export const SILENCE_MS = 10_000;

export class SocketConnection implements JourneyConnection {
  private readonly request = signal<CommandRequest | null>(null);
  readonly status = signal<ConnectionStatus>("connecting");
  readonly isWaiting = computed(() => this.request.value !== null);

  private socket: WebSocket | null = null;
  private revision = -1;
  /** A state that came while a command was unanswered, and may be that command's own result. */
  private held: StateMessage | null = null;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly openSocket: () => WebSocket,
    private readonly listener: JourneyListener,
  ) {
    this.open();
  }

  get unanswered(): CommandRequest | null {
    return this.request.value;
  }

  send(command: Command): void {
    if (this.request.value) return;
    const { revision } = this;
    this.request.value = { type: "command", id: newId(), hour: hourOfDay(), revision, command };
    if (this.status.value === "online") this.transmit();
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private open(): void {
    this.socket = this.openSocket();
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) => (code === NOT_FOUND ? this.close() : this.reconnect());
    this.expectWord();
  }

  private reconnect(): void {
    this.close();
    this.status.value = "reconnecting";
    const wait = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // The spread keeps a restarted server from meeting every player in the same instant.
    this.timer = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
  }

  private transmit(): void {
    this.socket?.send(JSON.stringify(this.request.value));
    this.expectWord();
  }

  private expectWord(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reconnect(), SILENCE_MS);
  }

  private receive(message: ServerMessage): void {
    if (message.type === "state") {
      this.receiveState(message);
      return;
    }
    if (message.id !== null && message.id !== this.request.value?.id) return;
    if (message.type === "refused" && this.status.value !== "online") {
      // A refusal in place of the greeting answers no command, and the wait for one goes on.
      this.listener.onRefused(message.code, message.message);
      return;
    }
    clearTimeout(this.timer);
    this.request.value = null;
    // Not on the greeting: a server with a full disk greets, and then drops the command again.
    this.failures = 0;
    if (message.type === "played") {
      this.revision = message.state.revision;
      this.listener.onPlayed(message.beats, message.state);
    } else {
      this.announce(message.state);
      this.listener.onRefused(message.code, message.message);
    }
    if (this.held && this.held.revision > this.revision) this.announce(this.held);
    this.held = null;
  }

  private receiveState(state: StateMessage): void {
    const isGreeting = this.status.value !== "online";
    this.status.value = "online";
    if (this.request.value) {
      this.held = state;
      if (isGreeting) this.transmit();
      return;
    }
    this.failures = 0;
    clearTimeout(this.timer);
    // A greeting is the truth even if it is older, as after a database is restored.
    if (isGreeting || state.revision > this.revision) this.announce(state);
  }

  private announce(state: StateMessage | null): void {
    if (!state || state.revision === this.revision) return;
    this.revision = state.revision;
    this.listener.onState(state);
  }
}

export const connectBySocket = (journey: string, listener: JourneyListener) => {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const address = `${scheme}://${location.host}/ws/pokerpg/journeys/${journey}/`;
  return new SocketConnection(() => new WebSocket(address), listener);
};
