// Runs the tutorial's journey by sending the engine every command so far. Nothing is saved.
import { batch, signal } from "@preact/signals";
import { api } from "../../common/api/client";
import type { components } from "../../common/api/schema";
import { TOUR } from "../addresses";
import type {
  ConnectionStatus,
  JourneyConnection,
  JourneyListener,
} from "../connection/connection";
import { answered, explain, Refusal } from "../connection/failures";
import { notify } from "../parts/notices";
import type { Command, StateMessage } from "../views";
import { visit } from "./visit";

export type TourView = components["schemas"]["TourView"];

export class TourConnection implements JourneyConnection {
  readonly status = signal<ConnectionStatus>("connecting");
  readonly isWaiting = signal(false);
  private isClosed = false;

  constructor(
    private readonly listener: JourneyListener,
    private readonly onLesson: (tour: TourView) => void,
  ) {
    void this.ask(visit.commands, (_, state) => listener.onState(state));
  }

  send(command: Command): void {
    void this.ask([...visit.commands, command], ({ beats }, state) =>
      this.listener.onPlayed(beats, state),
    );
  }

  close(): void {
    this.isClosed = true;
  }

  private async ask(commands: Command[], show: (tour: TourView, state: StateMessage) => void) {
    this.isWaiting.value = true;
    const tour = await answered(api.POST("/api/pokerpg/tour", { body: { commands } })).catch(
      (error) => this.tell(error),
    );
    if (this.isClosed) return;
    batch(() => {
      this.isWaiting.value = false;
      if (!tour) return;
      visit.commands = commands;
      this.status.value = "online";
      show(tour, stateOf(tour, commands.length));
      this.onLesson(tour);
    });
  }

  /** Straying from the hint is no fault. */
  private tell(error: unknown): void {
    if (error instanceof Refusal && this.status.value === "online") notify(error.message);
    else this.listener.onRefused("server_error", explain(error));
  }
}

function stateOf({ view, summary }: TourView, revision: number): StateMessage {
  const unsaved = { journey: TOUR, pack: 0, checkpoint: null, copy_of: null };
  return { type: "state", ...unsaved, revision, played_revision: revision, view, summary };
}
