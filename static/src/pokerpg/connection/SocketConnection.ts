// Plays a journey on the server over a WebSocket, and survives losing it.
import { computed, signal } from "@preact/signals";
import type { Command, CommandRequest, ServerMessage, StateMessage } from "../views";
import type { ConnectionStatus, JourneyConnection, JourneyListener } from "./connection";
import { Line, socketAt } from "./Line";
import { hourOfDay, newId } from "./stamp";

export class SocketConnection implements JourneyConnection {
  private readonly request = signal<CommandRequest | null>(null);
  readonly status = signal<ConnectionStatus>("connecting");
  readonly isWaiting = computed(() => this.request.value !== null);

  private readonly line: Line<ServerMessage>;
  private revision = -1;
  /** A state that came while a command was unanswered, and may be that command's own result. */
  private held: StateMessage | null = null;

  constructor(
    openSocket: () => WebSocket,
    private readonly listener: JourneyListener,
  ) {
    this.line = new Line(openSocket, {
      onMessage: (message) => this.receive(message),
      onDrop: () => {
        this.status.value = "reconnecting";
      },
    });
  }

  get unanswered(): CommandRequest | null {
    return this.request.value;
  }

  send(command: Command): void {
    if (this.request.value) return;
    const { revision } = this;
    this.request.value = { type: "command", id: newId(), hour: hourOfDay(), revision, command };
    if (this.status.value === "online") this.line.send(this.request.value);
  }

  close(): void {
    this.line.close();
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
    this.line.rest();
    this.request.value = null;
    // Not on the greeting: a server with a full disk greets, and then drops the command again.
    this.line.trust();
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
      if (isGreeting) this.line.send(this.request.value);
      return;
    }
    this.line.trust();
    this.line.rest();
    // A greeting is the truth even if it is older, as after a database is restored.
    if (isGreeting || state.revision > this.revision) this.announce(state);
  }

  private announce(state: StateMessage | null): void {
    if (!state || state.revision === this.revision) return;
    this.revision = state.revision;
    this.listener.onState(state);
  }
}

export const connectBySocket = (journey: string, listener: JourneyListener) =>
  new SocketConnection(() => socketAt(`journeys/${journey}`), listener);
