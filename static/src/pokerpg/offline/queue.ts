// Plays with no server. A step is stored before its result is shown.
import { Failure } from "../connection/failures";
import { hourOfDay, newId } from "../connection/stamp";
import { offlineText } from "../text/offline";
import type { Beat, JourneyView, Setup, StateMessage } from "../views";
import { cardFor, freshlyKept } from "./checkpoints";
import { ask } from "./engine/engine";
import { runtime } from "./engine/runtime";
import { type Count, type Kept, type Queue, saveOf } from "./formats";
import { changeFact, changeKept, readFact } from "./store";

/** The start of the year 3000: the server takes no later moment. */
const END_OF_TIME = 32_503_680_000;

interface Outcome {
  save: string;
  fingerprint: number;
  beats: Beat[];
  view: JourneyView;
  summary: StateMessage["summary"];
  counts: Count[];
  next_egg_at: number | null;
}

export interface Shown {
  stamp: string;
  state: StateMessage;
  beats: Beat[];
  /** In the time of `now`. */
  nextEggAt: number | null;
}

/** Another tab has played since the stamp was shown. */
export class Stale extends Failure {}

/** The server's time, as well as the device can tell it. */
export async function now(): Promise<number> {
  const seconds = Date.now() / 1000 + ((await readFact("skew")) ?? 0);
  return Math.min(END_OF_TIME, Math.max(0, Math.floor(seconds)));
}

/** An older engine must not play a newer checkpoint: the server would take it for tampering. */
async function checkRules(rules: string): Promise<void> {
  if (rules !== runtime.rules && rules === (await readFact("serverRules"))) {
    throw new Failure(offlineText.outdated);
  }
}

export async function look(kept: Kept): Promise<Shown> {
  await checkRules(kept.checkpoint.rules);
  type Looked = Pick<Outcome, "view" | "next_egg_at">;
  const looked = await ask<Looked>("look", kept.checkpoint.pack, { save: saveOf(kept) });
  return shown(kept, { ...looked, beats: [] });
}

export async function takeStep(journey: string, stamp: string, move: object, id = newId()) {
  let result: Shown | undefined;
  await changeKept(journey, async (before) => {
    if (before?.stamp !== stamp) throw new Stale(offlineText.stale);
    const moment = { now: await now(), hour: hourOfDay() };
    const body = { save: saveOf(before), move, moment };
    const outcome = await ask<Outcome>("play", before.checkpoint.pack, body);
    const queue = before.queue ?? emptyQueue(null, outcome.save);
    const kept: Kept = {
      ...freshlyKept(before.checkpoint, cardFor(journey, outcome.summary, before)),
      queue: {
        ...queue,
        save: outcome.save,
        length: queue.length + 1,
        counts: summed([...queue.counts, ...outcome.counts]),
      },
    };
    result = shown(kept, outcome);
    const { fingerprint } = outcome;
    return { kept, step: { id, move: JSON.stringify(move), ...moment, fingerprint } };
  });
  return result as Shown;
}

export async function startFromSeed(setup: Setup): Promise<Shown> {
  const seed = (await readFact("kit"))?.seeds[0];
  if (!seed) throw new Failure(offlineText.noSeeds);
  await checkRules(seed.rules);
  const moment = { now: await now(), hour: hourOfDay() };
  const outcome = await ask<Outcome>("start", seed.pack, { seed: seed.save, setup, moment });
  await changeFact(
    "kit",
    (kit) => kit && { ...kit, seeds: kit.seeds.filter((each) => each.journey !== seed.journey) },
  );
  const kept: Kept = {
    ...freshlyKept(seed, cardFor(seed.journey, outcome.summary)),
    queue: { ...emptyQueue({ setup, ...moment }, outcome.save), counts: outcome.counts },
  };
  let isTaken = false;
  await changeKept(kept.id, (another) => {
    isTaken = another !== undefined;
    return isTaken ? undefined : { kept };
  });
  return isTaken ? startFromSeed(setup) : shown(kept, outcome);
}

function emptyQueue(outset: Queue["outset"], save: string): Queue {
  return { id: newId(), outset, save, length: 0, delivered: 0, counts: [] };
}

function summed(counts: Count[]): Count[] {
  const totals = new Map<string, Count>();
  for (const [mode, measure, subject, count] of counts) {
    const key = `${mode}/${measure}/${subject}`;
    totals.set(key, [mode, measure, subject, count + (totals.get(key)?.[3] ?? 0)]);
  }
  return [...totals.values()];
}

function shown(kept: Kept, outcome: Pick<Outcome, "view" | "beats" | "next_egg_at">): Shown {
  const revision = (kept.checkpoint.revision ?? 0) + (kept.queue?.length ?? 0);
  const state: StateMessage = {
    type: "state",
    journey: kept.id,
    revision,
    played_revision: revision,
    pack: kept.checkpoint.pack,
    view: outcome.view,
    summary: kept.card.summary,
    checkpoint: null,
    copy_of: null,
  };
  return { stamp: kept.stamp, state, beats: outcome.beats, nextEggAt: outcome.next_egg_at };
}
