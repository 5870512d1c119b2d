// Shows what another person saved first, and asks whose value stays where both changed one.
import { useState } from "preact/hooks";
import { Modal } from "../../pokerpg/parts/Modal";
import { collisionText, text } from "../text";
import { anchorOf } from "./address";
import { useDraft } from "./context";
import { describe } from "./describe";
import { changedFields, everyEdit, same, type TableName } from "./edits";

export function CollisionDialog() {
  const draft = useDraft();
  const [yielded, setYielded] = useState<Record<string, boolean>>({});
  const close = () => {
    draft.collisions.value = [];
  };
  const isYielded = (table: TableName, id: string, field: string) =>
    yielded[anchorOf(table, id, field)] ?? false;

  return (
    <Modal title={collisionText.title} onClose={close}>
      <p>{collisionText.intro}</p>
      {everyEdit(draft.edits.value).map(([table, id, { base, row }]) => {
        const theirs = draft.stored(table, id);
        if (same(base, theirs)) return null;
        const by = draft.collisions.value.find((each) => each.table === table && each.key === id);
        const clashes = changedFields(base, row).filter((field) =>
          changedFields(theirs, row).includes(field),
        );
        return (
          <article key={`${table} ${id}`} class="difference">
            <h3>{draft.nameOf(table, id)}</h3>
            {by?.last_edit && <p class="help">{collisionText.by(by.last_edit)}</p>}
            {row && !theirs && <p>{collisionText.gone}</p>}
            {theirs && !row && <p>{collisionText.stillDeleting}</p>}
            {changedFields(base, theirs).map((field) => {
              const name = anchorOf(table, id, field);
              const side = (who: string, source: object | null, isTheirs: boolean) => (
                <label class="option">
                  <input
                    type="radio"
                    name={name}
                    checked={isYielded(table, id, field) === isTheirs}
                    onChange={() => setYielded({ ...yielded, [name]: isTheirs })}
                  />
                  {who}: {describe(draft, table, field, source)}
                </label>
              );
              return (
                <fieldset key={field}>
                  <legend>{draft.labelOf(table, field)}</legend>
                  <p class="help">
                    {collisionText.was}: {describe(draft, table, field, base)}
                  </p>
                  {clashes.includes(field) ? (
                    <>
                      {side(collisionText.theirs, theirs, true)}
                      {side(collisionText.mine, row, false)}
                    </>
                  ) : (
                    <p>
                      {collisionText.theirs}: {describe(draft, table, field, theirs)}
                    </p>
                  )}
                </fieldset>
              );
            })}
          </article>
        );
      })}
      <div class="buttons">
        <button type="button" class="button" onClick={close}>
          {text.cancel}
        </button>
        <button type="button" class="button primary" onClick={() => draft.merge(isYielded)}>
          {collisionText.merge}
        </button>
      </div>
    </Modal>
  );
}
