// Gives every part of a journey's screen its session and its beat player.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "./Session";

export const SessionContext = createContext<Session | null>(null);

export function useJourney() {
  const session = useContext(SessionContext);
  const player = session?.player.value;
  if (!session || !player) throw new Error("useJourney needs a journey that has loaded");
  return { session, player, take: session.take };
}
