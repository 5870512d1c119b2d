// All of offline play that the first screen loads. The rest follows it, where a browser can keep it.
import { computed, signal } from "@preact/signals";
import { api } from "../../common/api/client";
import type { Connect, JourneyConnection } from "../connection/connection";
import { connectBySocket } from "../connection/SocketConnection";

type Device = typeof import("./device");

export const device = signal<Device | null>(null);
/** How many steps wait to be sent, over all journeys. */
export const backlog = signal(0);

let loading: Promise<Device | null> = Promise.resolve(null);

/** Null in a browser that cannot keep the game. */
export const whenLoaded = () => loading;

export function startOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  loading = import("./device")
    .then(async (loaded) => {
      await loaded.start();
      device.value = loaded;
      return loaded;
    })
    .catch((error) => {
      console.warn("Offline play is off:", error);
      return null;
    });
  api.use({ onRequest: async ({ request }) => (await loading)?.relay(request) });
}

export const connectJourney: Connect = (journey, listener) => {
  const inner = signal<JourneyConnection | null>(null);
  let isClosed = false;
  loading.then((loaded) => {
    if (!isClosed) inner.value = (loaded?.connect ?? connectBySocket)(journey, listener);
  });
  return {
    status: computed(() => inner.value?.status.value ?? "connecting"),
    isWaiting: computed(() => inner.value?.isWaiting.value ?? false),
    send: (command) => inner.value?.send(command),
    close() {
      isClosed = true;
      inner.value?.close();
    },
  };
};
