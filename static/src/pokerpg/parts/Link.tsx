// A link to another of the game's screens.
import type { ComponentChildren } from "preact";
import { go } from "../navigation";

interface LinkProps {
  to: string;
  class?: string;
  isCurrent?: boolean;
  onFollow?: () => void;
  children: ComponentChildren;
}

export function Link({ to, isCurrent, onFollow, children, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    onFollow?.();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={to} aria-current={isCurrent ? "page" : undefined} onClick={follow} {...rest}>
      {children}
    </a>
  );
}
