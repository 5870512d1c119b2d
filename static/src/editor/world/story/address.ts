// What is open, as in /editor/mundo/#conversations/pichu/2.0 or #maps/vila/3,4.
import { signal } from "@preact/signals";
import type { Problem, Table } from "./sheets";

export type View = Table | "screenplay" | "problems";

function read() {
  const [view = "", id = "", detail = ""] = location.hash.slice(1).split("/");
  return { view: view || "maps", id, detail };
}

export const address = signal(read());
addEventListener("hashchange", () => {
  address.value = read();
});

export const linkTo = (view: View, id = "", detail = "") =>
  `#${[view, id, detail].join("/").replace(/\/+$/, "")}`;

/** `replaces` keeps a small move, such as to another line, out of the browser's history. */
export function go(link: string, replaces = false): void {
  if (replaces) history.replaceState(null, "", link);
  else location.hash = link;
  address.value = read();
}

export function linkToProblem({ table, key, path, cell, field }: Problem): string {
  const detail = path?.join(".") ?? (cell ? `${cell.x},${cell.y}` : field);
  return linkTo(table as Table, key, detail ?? "");
}
