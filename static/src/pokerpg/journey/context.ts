// Gives every part of a journey's screen its session and its beat player.
import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Offer } from "../views";
import type { Session } from "./Session";

export const SessionContext = createContext<Session | null>(null);

export function useJourney() {
  const session = useContext(SessionContext);
  const player = session?.player.value;
  if (!session || !player) throw new Error("useJourney needs a journey that has loaded");
  return { session, player, take: session.take };
}

/** Whatever takes up offers outside a journey's own screen, such as a room. */
export interface Taker {
  take: (offer: Offer) => void;
  player: { isPlaying: ReadonlySignal<boolean>; skip: () => void };
}

export const TakerContext = createContext<Taker | null>(null);

export function useTaker(): Taker {
  const [taker, session] = [useContext(TakerContext), useContext(SessionContext)];
  if (taker) return taker;
  const player = session?.player.value;
  if (!session || !player) throw new Error("useTaker needs a journey or a room");
  return { take: session.take, player };
}
