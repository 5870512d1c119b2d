// Subscribes this browser to the server's reminders, and takes it off them.
import { api } from "../../common/api/client";
import type { components } from "../../common/api/schema";
import { answered, Failure } from "../connection/failures";
import { prefer, preferences } from "../settings/preferences";
import { notificationText as text } from "../text/notifications";
import { canNotify } from "./alerts";

export type ReminderSettings = components["schemas"]["ReminderSettings"];
export type Hours = { start: number; end: number };

/** A worker that fails to install never becomes ready. */
const PATIENCE_MS = 30_000;

export const canPush = () => canNotify() && "PushManager" in window;
export const fetchSettings = () => answered(api.GET("/api/reminders"));

export async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return registration?.pushManager.getSubscription() ?? null;
}

export async function subscribe({ public_key }: ReminderSettings): Promise<void> {
  const subscription = await subscriptionFor(public_key);
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const body = { endpoint: subscription.endpoint, keys: { p256dh, auth } };
  try {
    await answered(api.POST("/api/reminders/subscribe", { body }));
  } catch (error) {
    await subscription.unsubscribe();
    throw error;
  }
  prefer("wantsReminders", true);
}

/** Either half is enough to stop them: told only by the browser, the push service tells the server. */
export async function unsubscribe(): Promise<void> {
  prefer("wantsReminders", false);
  const subscription = await currentSubscription();
  if (subscription) {
    const body = { endpoint: subscription.endpoint };
    const halves = await Promise.allSettled([
      subscription.unsubscribe(),
      answered(api.POST("/api/reminders/unsubscribe", { body })),
    ]);
    if (halves.every(({ status }) => status === "rejected")) {
      prefer("wantsReminders", true);
      throw new Failure(text.stillOn);
    }
  }
}

/** A browser may replace a subscription by itself, and its owner may change time zone. */
export async function renew(): Promise<void> {
  const settings = await fetchSettings();
  // They may have been switched off while the answer was on its way.
  if (!preferences.wantsReminders.value) return;
  if (!settings.is_recipient) return unsubscribe();
  const { endpoint } = await subscriptionFor(settings.public_key);
  if (!settings.endpoints.includes(endpoint)) await subscribe(settings);
  const quiet = settings.quiet_hours;
  if (quiet && quiet.utc_offset !== utcOffset()) await chooseQuietHours(quiet);
}

export function chooseQuietHours(hours: Hours | null): Promise<ReminderSettings> {
  const path = "/api/reminders/quiet-hours";
  if (!hours) return answered(api.DELETE(path));
  return answered(api.PUT(path, { body: { ...hours, utc_offset: utcOffset() } }));
}

const utcOffset = () => -new Date().getTimezoneOffset();

async function subscriptionFor(publicKey: string): Promise<PushSubscription> {
  const timeOut = new Promise<never>((_, reject) =>
    setTimeout(reject, PATIENCE_MS, new Failure(text.notReady)),
  );
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, timeOut]);
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  try {
    return await pushManager.subscribe(options).catch(async (error) => {
      // It holds a subscription for another key, as when the site's database was replaced.
      if (error.name !== "InvalidStateError") throw error;
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    });
  } catch (error) {
    if (error instanceof DOMException) throw new Failure(text.noService);
    throw error;
  }
}
