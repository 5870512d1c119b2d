// The open row, and perhaps one of its fields, as in /editor/rotas/#kanto-bosque/min_level.
import { signal } from "@preact/signals";
import type { TableName } from "./edits";

const PAGES: Record<TableName, string> = {
  routes: "rotas",
  missions: "missoes",
  items: "precos",
  badges: "badges",
};

function read() {
  const [id = "", field = ""] = location.hash.slice(1).split("/");
  return { id, field };
}

export const address = signal(read());
addEventListener("hashchange", () => {
  address.value = read();
});

export function open(id: string): void {
  location.hash = id;
}

export function linkTo(table: TableName, id: string, field?: string | null): string {
  return `/editor/${PAGES[table]}/#${id}${field ? `/${field}` : ""}`;
}

export const historyOf = (table: TableName, id: string) =>
  `/admin/pokerpg_content/${table.slice(0, -1)}/${id}/history/`;

export const anchorOf = (table: TableName, id: string, field: string) => `${table}:${id}:${field}`;
