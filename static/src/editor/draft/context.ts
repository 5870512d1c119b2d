import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "./Draft";

export const DraftContext = createContext<Draft | null>(null);

export function useDraft(): Draft {
  const draft = useContext(DraftContext);
  if (!draft) throw new Error("An editor must be wrapped by bench().");
  return draft;
}
