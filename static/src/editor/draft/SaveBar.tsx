// The bar that says what is unsaved, and saves it.
import { useState } from "preact/hooks";
import { Modal } from "../../pokerpg/parts/Modal";
import { checkNumbers } from "../parts/NumberInput";
import { saveText } from "../text";
import { linkTo } from "./address";
import { CollisionDialog } from "./CollisionDialog";
import { useDraft } from "./context";
import { describe } from "./describe";
import { changedFields, everyEdit } from "./edits";

export function SaveBar() {
  const draft = useDraft();
  const [isReviewing, setReviewing] = useState(false);
  const edits = everyEdit(draft.edits.value);
  const [status, trouble] = [draft.status.value, draft.trouble.value];
  const faults = edits.flatMap(([table, id]) =>
    draft
      .notesOn(table, id)
      .filter((note) => note.blocksSaving)
      .map((note) => ({ ...note, table, id })),
  );
  if (!edits.length && !trouble && status !== "saved") return null;

  return (
    <section class="save-bar always-dark" aria-label={saveText.region}>
      {trouble && (
        <div class="save-trouble" role="alert">
          {trouble}
          {faults.map(({ table, id, field, message }) => (
            <a key={`${id} ${field} ${message}`} href={linkTo(table, id, field)}>
              {draft.nameOf(table, id)}
              {field && `, ${draft.labelOf(table, field)}`}: {message}
            </a>
          ))}
        </div>
      )}
      {edits.length > 0 && (
        <>
          <button type="button" class="button quiet pending" onClick={() => setReviewing(true)}>
            {saveText.pending(edits.length)}
          </button>
          <button
            type="button"
            class="button primary"
            onClick={() => checkNumbers() && draft.save()}
          >
            {status === "saving" ? saveText.saving : saveText.save}
          </button>
        </>
      )}
      {!edits.length && status === "saved" && (
        <>
          <span role="status">{saveText.saved}</span>
          {draft.workspace.value.may_publish && (
            <a class="button secondary" href="/admin/packs/pack/publish/">
              {saveText.publish}
            </a>
          )}
        </>
      )}
      {isReviewing && edits.length > 0 && <Review onClose={() => setReviewing(false)} />}
      {draft.collisions.value.length > 0 && <CollisionDialog />}
    </section>
  );
}

function Review({ onClose }: { onClose: () => void }) {
  const draft = useDraft();
  const edits = everyEdit(draft.edits.value);
  return (
    <Modal title={saveText.reviewTitle} onClose={onClose}>
      {edits.map(([table, id, { base, row }]) => (
        <article key={`${table} ${id}`} class="difference">
          <header>
            <a href={linkTo(table, id)} onClick={onClose}>
              {draft.nameOf(table, id)}
            </a>
            <button
              type="button"
              class="button"
              aria-label={saveText.discardOne(draft.nameOf(table, id))}
              onClick={() => {
                if (edits.length === 1) onClose();
                draft.discard(table, id);
              }}
            >
              {saveText.discard}
            </button>
          </header>
          {base && row ? (
            changedFields(base, row).map((field) => (
              <p key={field}>
                <b>{draft.labelOf(table, field)}:</b>{" "}
                <del>{describe(draft, table, field, base)}</del> →{" "}
                {describe(draft, table, field, row)}
              </p>
            ))
          ) : (
            <p>{row ? saveText.added : saveText.deleted}</p>
          )}
        </article>
      ))}
    </Modal>
  );
}
