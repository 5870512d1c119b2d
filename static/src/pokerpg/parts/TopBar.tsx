// The bar above every screen.
import type { ComponentChildren } from "preact";
import { addresses } from "../addresses";
import { Link } from "./Link";

export function Wordmark() {
  return (
    <span class="wordmark">
      Poké<b>RPG</b>
    </span>
  );
}

interface TopBarProps {
  /** What comes before the wordmark. */
  lead?: ComponentChildren;
  children?: ComponentChildren;
}

export function TopBar({ lead, children }: TopBarProps) {
  return (
    <header class="top-bar always-dark">
      {lead}
      <Link to={addresses.start} class="top-bar-home">
        <Wordmark />
      </Link>
      {children}
    </header>
  );
}
