// Who is playing in this browser, and how many others are.
import { signal } from "@preact/signals";
import { api } from "../../common/api/client";
import { answered, doWithout, explain } from "../connection/failures";
import { notify } from "../parts/notices";
import type { Account } from "../views";

const PRESENCE_MS = 60_000;

export const account = signal<Account | null>(null);
export const playingNow = signal(0);

export async function fetchAccount(): Promise<Account> {
  account.value = await answered(api.GET("/api/account"));
  return account.value;
}

/** Runs a request, and tells the player if it fails. */
export function attempt<Data>(request: Promise<Data>, then: (data: Data) => void): Promise<void> {
  return request.then(then, (error) => notify(explain(error), "fault"));
}

export function changeAccount(request: Promise<Account>, then?: () => void): Promise<void> {
  return attempt(request, (changed) => {
    account.value = changed;
    then?.();
  });
}

/** The name and the count are ornaments: without a network, the screens do without them. */
export function startAccount(): void {
  const report = async () => {
    if (document.hidden) return;
    playingNow.value = (await answered(api.POST("/api/account/presence"))).playing_now;
  };
  fetchAccount().catch(doWithout);
  report().catch(doWithout);
  setInterval(() => report().catch(doWithout), PRESENCE_MS);
}
