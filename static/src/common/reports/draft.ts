// The report being written. Its text outlasts the form, a reload and signing in.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { SaveSlot } from "../arcade/storage";
import { newId } from "../ids";
import type { Detail, NewReport, Scene } from "./launcher";
import type { Letter } from "./outbox";
import { reportText } from "./text";

export const TITLE_LIMIT = 120;
export const TEXT_LIMIT = 4000;

const DraftSchema = v.object({
  kind: v.picklist(["bug", "suggestion"]),
  title: v.string(),
  description: v.string(),
});
type Draft = v.InferOutput<typeof DraftSchema>;

const BLANK: Draft = { kind: "bug", title: "", description: "" };
const slot = new SaveSlot({ key: "reports.draft", parse: (data) => v.parse(DraftSchema, data) });

export const draft = signal(slot.load().value ?? BLANK);
export const images = signal<Blob[]>([]);
/** What a report that is being corrected had attached. It stands in for today's scene. */
export const earlier = signal<NewReport | undefined>(undefined);
let id = newId();

export function edit(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes };
  slot.save(draft.value);
  // The same id with other words would be answered as a repeat, and the words lost.
  id = newId();
}

export function clearDraft(): void {
  edit(BLANK);
  images.value = [];
  earlier.value = undefined;
}

export function restore(letter: Letter): void {
  const { kind, title, description } = letter.report;
  edit({ kind, title, description });
  images.value = letter.images;
  earlier.value = letter.report;
}

export type Attachment = Pick<NewReport, "details" | "error" | "save">;

/** The form shows this very value, so nothing goes that the player could not see. */
export function attachmentOf({ details = [], error = "", save }: Scene): Attachment {
  if (earlier.value) {
    const { details, error, save } = earlier.value;
    return { details, error, save };
  }
  const labels = reportText.attachment;
  const script = document.querySelector<HTMLScriptElement>("script[type=module][src]");
  const rows: Detail[] = [
    // The name of the page's script holds the hash of its build.
    { label: labels.version, value: script?.src.split("/").at(-1) ?? "" },
    { label: labels.browser, value: navigator.userAgent },
    { label: labels.screen, value: `${innerWidth} × ${innerHeight} (${devicePixelRatio}×)` },
    { label: labels.page, value: location.pathname },
    ...details,
  ];
  return {
    details: rows.map(({ label, value }) => ({ label, value: clipped(value) })),
    error: clipped(error),
    save,
  };
}

export function letterOf(game: Scene["game"], attachment: Attachment | undefined): Letter {
  const report = {
    id,
    game: earlier.value?.game ?? game,
    error: "",
    ...draft.value,
    ...attachment,
  };
  return { report, images: images.value };
}

const clipped = (text: string) => [...text].slice(0, TEXT_LIMIT).join("");
