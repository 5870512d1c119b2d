// What a report made in PokéRPG tells of the game.
import type { Scene } from "../../common/reports/scene";
import { screenAt } from "../addresses";
import { reportingText } from "../text/reporting";
import type { StateMessage } from "../views";

const LINES_ATTACHED = 8;

let onScreen: StateMessage | null = null;

/** Remembered apart from the screen, which a crash takes down before anybody can report it. */
export function noteOnScreen(state: StateMessage): void {
  onScreen = state;
}

export function currentScene(error?: string): Scene {
  const screen = screenAt(location.pathname);
  if (screen.name !== "journey") return { game: "pokerpg", error };
  if (onScreen?.journey !== screen.id) {
    // A journey that never loaded is the one most worth attaching.
    return { game: "pokerpg", error, save: { id: screen.id, revision: null } };
  }
  const { journey, revision, pack, view } = onScreen;
  const lines = view.log.slice(-LINES_ATTACHED).map((line) => line.text);
  return {
    game: "pokerpg",
    error,
    save: { id: journey, revision },
    details: [
      { label: reportingText.party, value: view.party.map(reportingText.member).join(", ") },
      { label: reportingText.journey, value: reportingText.whereabouts(view, pack) },
      { label: reportingText.log, value: lines.join("\n") },
    ],
  };
}
