// All that the first screen loads of notifications: the player's choices, and a hidden tab's call.
import { useLayoutEffect, useRef } from "preact/hooks";
import { showNote } from "../../common/notifications";
import { go, screen } from "../navigation";
import { preferences } from "../settings/preferences";

export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;
export const isAllowed = () => canNotify() && Notification.permission === "granted";

export interface Alert {
  title: string;
  body: string;
}

/** The screen says it too: this is only for a player who is looking elsewhere. */
export async function alertIfAway(alert: Alert): Promise<void> {
  if (!document.hidden || !isAllowed() || !preferences.wantsAlerts.value) return;
  const url = location.pathname;
  await showNote(await navigator.serviceWorker.ready, { ...alert, url, tag: url });
}

/** Alerts when `occasion` turns to a new value, other than null, after the first render. */
export function useAlert(occasion: string | number | null, alert: Alert): void {
  const last = useRef(occasion);
  // A hidden tab draws no frames, and an ordinary effect waits for one.
  useLayoutEffect(() => {
    if (occasion !== null && occasion !== last.current) alertIfAway(alert).catch(console.warn);
    last.current = occasion;
  }, [occasion]);
}

export function startNotifications(): void {
  if (!canNotify()) return;
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    const mayLeave = screen.value.name !== "room";
    if (data?.type === "open" && data.path !== location.pathname && mayLeave) go(data.path);
  });
  document.addEventListener("visibilitychange", clearIfLooking);
  clearIfLooking();
  if (isAllowed() && preferences.wantsReminders.value) {
    // With no network, the next visit does it.
    import("./reminders").then(({ renew }) => renew()).catch(() => {});
  }
}

/** Whoever is back in the game needs no call to it. */
async function clearIfLooking(): Promise<void> {
  if (document.hidden || !isAllowed()) return;
  const registration = await navigator.serviceWorker.ready;
  for (const shown of await registration.getNotifications()) shown.close();
}
