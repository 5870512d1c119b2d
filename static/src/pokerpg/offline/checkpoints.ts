// Keeps the latest state that the server gave of each journey. A queue is never written over.
import { newId } from "../connection/stamp";
import type { CommandRequest, JourneyCard, StateMessage } from "../views";
import type { Checkpoint, Kept } from "./formats";
import { changeKept, writeFact } from "./store";

export function freshlyKept(checkpoint: Checkpoint, card: JourneyCard): Kept {
  return { id: checkpoint.journey, stamp: newId(), keptAt: Date.now(), checkpoint, card };
}

export function cardFor(id: string, summary: JourneyCard["summary"], was?: Kept): JourneyCard {
  const now = new Date().toISOString();
  const started_at = was?.card.started_at ?? now;
  return { id, started_at, played_at: now, summary, has_ready_egg: false };
}

export async function keepState({ journey, checkpoint, summary }: StateMessage): Promise<void> {
  // An older one, as from before a room took the journey, would only lead to a fork.
  if (!checkpoint)
    return changeKept(journey, (kept) => (kept && !kept.queue ? { kept: null } : undefined));
  await changeKept(journey, (kept) =>
    kept?.queue ? undefined : { kept: freshlyKept(checkpoint, cardFor(journey, summary, kept)) },
  );
  await writeFact("serverRules", checkpoint.rules);
}

/** For one that may have been overtaken on its way. */
export function keepIfNewer(checkpoint: Checkpoint, card: JourneyCard): Promise<void> {
  return changeKept(checkpoint.journey, (kept) => {
    const [held, offered] = [kept?.checkpoint.revision ?? -1, checkpoint.revision ?? -1];
    if (kept?.queue || held > offered) return undefined;
    const isSame = kept && held === offered;
    return { kept: isSame ? { ...kept, checkpoint, card } : freshlyKept(checkpoint, card) };
  });
}

export function noteUnanswered(id: string, unanswered: CommandRequest | undefined): Promise<void> {
  return changeKept(id, (kept) =>
    kept && !kept.queue ? { kept: { ...kept, unanswered } } : undefined,
  );
}
