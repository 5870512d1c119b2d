// A journey as a file: its checkpoint and its queue, which come back by the rules of any sync.
import * as v from "valibot";
import { Failure } from "../connection/failures";
import { newId } from "../connection/stamp";
import { offlineText } from "../text/offline";
import { deliver, Rejection } from "./batches";
import {
  type Checkpoint,
  type Kept,
  type Outset,
  type Receipt,
  type Step,
  saveOf,
} from "./formats";
import { readSteps } from "./store";

const KIND = "pokerpg-journey";
const FORMAT = 1;
const MOST_BYTES = 50_000_000;

const isObject = (value: unknown) => typeof value === "object" && value !== null;

const Heading = v.object({ kind: v.literal(KIND), format: v.optional(v.unknown()) });
/** The server checks what is inside each part. */
const Contents = v.object({
  queue: v.pipe(v.string(), v.uuid()),
  base: v.custom<Checkpoint>(isObject),
  outset: v.nullable(v.custom<Outset>(isObject)),
  steps: v.array(v.custom<Step>(isObject)),
  snapshot: v.string(),
});

export type JourneyFile = v.InferOutput<typeof Contents>;

export async function fileOf(kept: Kept): Promise<Blob> {
  const { queue, checkpoint } = kept;
  const contents: JourneyFile = {
    queue: queue?.id ?? newId(),
    base: checkpoint,
    outset: queue?.outset ?? null,
    steps: queue ? await readSteps(queue.id, 0, queue.length) : [],
    snapshot: saveOf(kept),
  };
  const text = JSON.stringify({ kind: KIND, format: FORMAT, ...contents });
  return new Blob([text], { type: "application/json" });
}

export async function readFile(file: Blob): Promise<JourneyFile> {
  if (file.size > MOST_BYTES) throw new Failure(offlineText.notAJourney);
  const text = await file.text();
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Failure(text.includes(KIND) ? offlineText.damagedFile : offlineText.notAJourney);
  }
  if (!v.is(Heading, data)) throw new Failure(offlineText.notAJourney);
  if (Number(data.format) > FORMAT) throw new Failure(offlineText.newerFile);
  const contents = v.safeParse(Contents, data);
  if (data.format !== FORMAT || !contents.success) throw new Failure(offlineText.damagedFile);
  return contents.output;
}

export function importFile({ steps, ...parcel }: JourneyFile): Promise<Receipt> {
  return deliver({ ...parcel, length: steps.length, is_from_file: true }, 0, {
    read: async (from, count) => steps.slice(from, from + count),
    onReceipt() {},
  }).catch((error) => {
    // The server's own words for this are about requests, not files.
    const isDamaged = error instanceof Rejection && error.code === "malformed";
    throw isDamaged ? new Failure(offlineText.damagedFile) : error;
  });
}
