// Shows the server's reminders, and takes a click on any notification to its screen.
import * as v from "valibot";
import { type Note, showNote } from "../common/notifications";

declare const self: ServiceWorkerGlobalScope;

const GAME = "/pokerpg/";
/** Others are waiting there, so a reminder never leads that tab away. */
const ROOM = `${GAME}sala/`;

const Pushed = v.object({
  format: v.literal(1),
  title: v.string(),
  body: v.string(),
  url: v.string(),
  tag: v.string(),
});

/** Browsers cancel a subscription whose messages show nothing, so even a newer format shows this. */
const PLAIN: Note = { title: "PokéRPG", body: "Tem algo esperando você.", url: GAME, tag: "plain" };

export function showReminder({ data }: PushEvent): Promise<void> {
  let note = PLAIN;
  try {
    note = v.parse(Pushed, data?.json());
  } catch (error) {
    console.warn(error);
  }
  return showNote(self.registration, note);
}

export async function followClick({ notification }: NotificationEvent): Promise<unknown> {
  notification.close();
  const asked = new URL(notification.data?.url ?? GAME, self.location.origin);
  const url = asked.origin === self.location.origin ? asked : new URL(GAME, self.location.origin);
  const tabs = await self.clients.matchAll({ type: "window" });
  const pathOf = (tab: WindowClient) => new URL(tab.url).pathname;

  // A tab's `url` may be the one that it was loaded with, so the page has the last word.
  const tab =
    tabs.find((each) => pathOf(each) === url.pathname) ??
    tabs.find((each) => pathOf(each).startsWith(GAME) && !pathOf(each).startsWith(ROOM));
  if (!tab) return self.clients.openWindow(url);
  tab.postMessage({ type: "open", path: url.pathname });
  return tab.focus();
}
