// Single-key shortcuts for as long as a component is on screen.
import { useLayoutEffect, useRef } from "preact/hooks";

const TYPED_IN = "input:not([type=radio], [type=checkbox], [type=range]), select, textarea";

/** An open dialog silences all but its own keys. */
export function useKeys(actions: Record<string, () => void>, { isInDialog = false } = {}): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const action = latest.current[event.key.toLowerCase()];
      if (!action || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      // A controller's buttons come as untrusted keys, and type nothing.
      const isTyping =
        event.isTrusted && event.target instanceof Element && event.target.matches(TYPED_IN);
      if (isTyping || (!isInDialog && document.querySelector("dialog[open]"))) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
