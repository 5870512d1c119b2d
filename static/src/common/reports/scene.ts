// What a report tells of where it was made.
import type { components } from "../api/schema";

export type NewReport = components["schemas"]["NewReport"];
export type Detail = components["schemas"]["Detail"];
export type Attachment = Pick<NewReport, "details" | "error" | "save">;

export const TITLE_LIMIT = 120;
export const TEXT_LIMIT = 4000;

const LABELS = { version: "Versão", browser: "Navegador", screen: "Tela", page: "Página" };

/** Where the player is, and what has just gone wrong there. */
export interface Scene {
  game: NewReport["game"];
  details?: Detail[];
  save?: NewReport["save"];
  error?: string;
}

export function attachmentOf({ details = [], error = "", save }: Scene): Attachment {
  const release = document.querySelector<HTMLMetaElement>("meta[name=release]");
  const rows: Detail[] = [
    { label: LABELS.version, value: release?.content ?? "" },
    { label: LABELS.browser, value: navigator.userAgent },
    { label: LABELS.screen, value: `${innerWidth} × ${innerHeight} (${devicePixelRatio}×)` },
    { label: LABELS.page, value: location.pathname },
    ...details,
  ];
  return {
    details: rows.map(({ label, value }) => ({ label, value: clipped(value) })),
    error: clipped(error),
    save,
  };
}

export const clipped = (text: string, limit = TEXT_LIMIT) => [...text].slice(0, limit).join("");
