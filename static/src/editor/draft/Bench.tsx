// Opens the draft, and keeps it previewed and saved around one editor.
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { checkNumbers } from "../parts/NumberInput";
import { text } from "../text";
import { address, anchorOf } from "./address";
import { DraftContext } from "./context";
import { Draft } from "./Draft";
import { everyEdit, type TableName } from "./edits";
import { wordsFor } from "./requests";
import { SaveBar } from "./SaveBar";
import "../parts/parts.css";
import "./draft.css";

const TYPING_PAUSE_MS = 250;

export function bench(table: TableName, Editor: ComponentType): ComponentType {
  return function Bench() {
    const [draft, setDraft] = useState<Draft | string | null>(null);
    useEffect(() => {
      if (!draft) Draft.open().then(setDraft, (error) => setDraft(wordsFor(error)));
    }, [draft]);

    if (!draft) return <p role="status">{text.loading}</p>;
    if (typeof draft === "string") {
      return (
        <div role="alert">
          <p>{draft}</p>
          <button type="button" class="button" onClick={() => setDraft(null)}>
            {text.retry}
          </button>
        </div>
      );
    }
    return (
      <DraftContext.Provider value={draft}>
        {!draft.may("change", table) && <p class="notice">{text.readOnly}</p>}
        <Editor />
        <SaveBar />
        <Upkeep draft={draft} table={table} />
      </DraftContext.Provider>
    );
  };
}

function Upkeep({ draft, table }: { draft: Draft; table: TableName }) {
  const { id, field } = address.value;
  const route = table === "routes" && id ? id : null;

  useEffect(() => {
    draft.isPreviewStale.value = true;
    const timer = setTimeout(() => draft.look(route), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft.edits.value, draft.workspace.value, route]);

  useEffect(() => {
    const place = document.getElementById(anchorOf(table, id, field || "row"));
    if (!place) return scrollTo(0, 0);
    place.scrollIntoView({ block: "center" });
    place.querySelector<HTMLElement>("input, select, textarea")?.focus({ preventScroll: true });
  }, [id, field]);

  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const followOtherTab = (event: StorageEvent) => {
      if (!event.key?.startsWith("editor.pokerpg.")) return;
      const before = everyEdit(draft.edits.value).length;
      draft.recall();
      if (everyEdit(draft.edits.value).length < before) draft.refresh().catch(wordsFor);
    };
    const saveByKey = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (checkNumbers() && everyEdit(draft.edits.value).length) draft.save();
    };
    const warnOfLoss = (event: Event) => {
      if (!draft.isKept && everyEdit(draft.edits.value).length) event.preventDefault();
    };
    addEventListener("storage", followOtherTab, options);
    addEventListener("keydown", saveByKey, options);
    addEventListener("beforeunload", warnOfLoss, options);
    return () => stop.abort();
  }, [draft]);

  return null;
}
