// What the gate loads: the device's side of offline play.
import type { Connect } from "../connection/connection";
import { DeviceConnection } from "./DeviceConnection";
import { followKit } from "./kit";
import { openStore } from "./store";
import { followNetwork } from "./sync";

export { noteLoan } from "./kit";
export { relay } from "./relay";
export { Notices } from "./screens/Notices";
export { forgetPlayer } from "./store";

export const connect: Connect = (journey, listener) => new DeviceConnection(journey, listener);

export async function start(): Promise<void> {
  await openStore();
  followNetwork();
  followKit();
}
