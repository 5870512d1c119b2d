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

export function TopBar({ children }: { children?: ComponentChildren }) {
  return (
    <header class="top-bar always-dark">
      <Link to={addresses.start} class="top-bar-home">
        <Wordmark />
      </Link>
      {children}
    </header>
  );
}
