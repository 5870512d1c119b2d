// The report being written. Its text outlasts the form, a reload and signing in.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { SaveSlot } from "../arcade/storage";
import { newId } from "../ids";
import type { Letter } from "./outbox";
import { type Attachment, attachmentOf, type NewReport, type Scene } from "./scene";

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

/** The form shows this very value, so nothing goes that the player could not see. */
export function attachmentFor(scene: Scene): Attachment {
  if (!earlier.value) return attachmentOf(scene);
  const { details, error, save } = earlier.value;
  return { details, error, save };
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
