// Hands a queue to the server a batch at a time, from the device's store or from a file.
import { api } from "../../common/api/client";
import { Unreachable } from "../../common/faults/kinds";
import { Failure } from "../connection/failures";
import { connectionText } from "../text/connection";
import { offlineText } from "../text/offline";
import type { Batch, Receipt, Step } from "./formats";
import { patientFetch } from "./network";

const STEPS_A_BATCH = 200;
/** Refusals that say nothing of the queue, which is sent again later. */
const PASSING = ["csrf", "too_many_requests"];
const PATIENCE_MS = 30_000;

export type Parcel = Omit<Batch, "offset" | "steps">;

/** The server would answer the same however often it was asked. */
export class Rejection extends Failure {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The server was reached, and broke. */
export class ServerFault extends Failure {}

export interface Courier {
  read(from: number, count: number): Promise<Step[]>;
  onReceipt(receipt: Receipt): Promise<void> | void;
}

export async function deliver(parcel: Parcel, from: number, courier: Courier): Promise<Receipt> {
  const prizes: string[] = [];
  for (let offset = from; ; ) {
    const steps = await courier.read(offset, Math.min(STEPS_A_BATCH, parcel.length - offset));
    const { data, error, response } = await api
      .POST("/api/pokerpg/offline/batches", {
        body: { ...parcel, offset, steps },
        fetch: patientFetch(PATIENCE_MS),
      })
      .catch((cause) => {
        throw cause instanceof Unreachable
          ? new Failure(connectionText.unreachable, { cause })
          : cause;
      });
    if (error?.code === "gap" && offset > 0) {
      // The server has lost what it confirmed, as when a backup is restored.
      offset = 0;
    } else if (data) {
      prizes.push(...data.prizes);
      await courier.onReceipt(data);
      if (data.is_cut || data.taken >= parcel.length) return { ...data, prizes };
      if (data.taken <= offset) throw new Rejection("incomplete", offlineText.missingSteps);
      offset = data.taken;
    } else if (response.status < 500 && error?.code && !PASSING.includes(error.code)) {
      throw new Rejection(error.code, error.message);
    } else {
      const Kind = response.status < 500 ? Failure : ServerFault;
      const cause = `HTTP ${response.status} ${response.url}`;
      throw new Kind(error?.message ?? connectionText.serverFault(response.status), { cause });
    }
  }
}
