// Whether this device has met the tutorial, and where it leads when it is over.
import { signal } from "@preact/signals";
import { SaveSlot } from "../../common/arcade/storage";
import { addresses, screenAt, TOUR } from "../addresses";
import { go, replace } from "../navigation";
import type { Command } from "../views";

const seen = new SaveSlot({ key: "pokerpg.tour-seen", parse: Boolean });

export const isNewcomer = signal(!seen.load().value);

export const timesStarted = signal(0);

/** Kept here, so that a look at the settings does not start the tour again. */
export const visit: { commands: Command[]; cameFrom?: string } = { commands: [] };

export function stopOffering(): void {
  isNewcomer.value = false;
  seen.save(true);
}

/** A newcomer goes on to make a journey; anyone else, back to where they were. */
export function startTour(): void {
  const { name } = screenAt(location.pathname);
  const isFirstVisit = isNewcomer.value && name !== "journey" && name !== "room";
  if (name !== "tour") visit.cameFrom = isFirstVisit ? undefined : location.pathname;
  visit.commands = [];
  timesStarted.value++;
  go(addresses.journey(TOUR));
}

export function leaveTour(): void {
  stopOffering();
  visit.commands = [];
  replace(visit.cameFrom ?? addresses.creation);
}
