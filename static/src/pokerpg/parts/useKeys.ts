// Single-key shortcuts for as long as a component is on screen.
import { useLayoutEffect, useRef } from "preact/hooks";

const TYPED_IN = "input:not([type=radio], [type=checkbox], [type=range]), select, textarea";

interface KeyOptions {
  /** An open dialog silences all keys but its own. */
  isInDialog?: boolean;
  /** They come before any other use of the same keys, and take its place. */
  isFirst?: boolean;
}

export function useKeys(actions: Record<string, () => void>, options: KeyOptions = {}): void {
  const { isInDialog = false, isFirst = false } = options;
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
      if (isFirst) event.stopPropagation();
      action();
    };
    addEventListener("keydown", onKey, { capture: isFirst });
    return () => removeEventListener("keydown", onKey, { capture: isFirst });
  }, []);
}
