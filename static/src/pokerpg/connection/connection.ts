// What a screen needs from whatever runs a journey's rules.
import type { ReadonlySignal } from "@preact/signals";
import type { Beat, Command, RefusalCode, StateMessage } from "../views";

export type ConnectionStatus =
  "connecting" | "online" | "reconnecting" | "preparing" | "offline" | "syncing";

export interface JourneyListener {
  /** A state that none of our commands led to: the first, or one reached elsewhere.
   * A handover brings the same state again, when the device and the server change places. */
  onState(state: StateMessage, isHandover?: boolean): void;
  onPlayed(beats: Beat[], state: StateMessage): void;
  onRefused(code: RefusalCode, message: string): void;
}

export interface JourneyConnection {
  readonly status: ReadonlySignal<ConnectionStatus>;
  /** A command is unanswered. No other is taken until it is. */
  readonly isWaiting: ReadonlySignal<boolean>;
  /** Play a command on the latest state that the listener was given. */
  send(command: Command): void;
  close(): void;
}

export type Connect = (journey: string, listener: JourneyListener) => JourneyConnection;
