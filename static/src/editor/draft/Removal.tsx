// Takes a row out of the game: for good if nothing may hold it, and otherwise by retiring it.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../common/api/client";
import { Modal } from "../../pokerpg/parts/Modal";
import { removalText, text } from "../text";
import { linkTo } from "./address";
import { useDraft } from "./context";
import type { Schemas, TableName } from "./edits";
import { dataOf, wordsFor } from "./requests";

interface Props {
  table: TableName;
  id: string;
}

export function Removal({ table, id }: Props) {
  const draft = useDraft();
  const [isOpen, setOpen] = useState(false);
  if (!draft.may("change", table)) return null;
  if (draft.row(table, id)?.is_retired) {
    const restore = () => draft.change(table, id, { is_retired: false });
    return (
      <button type="button" class="button secondary" onClick={restore}>
        {removalText.restore}
      </button>
    );
  }
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {removalText.open}
      </button>
      {isOpen && <RemovalDialog table={table} id={id} onClose={() => setOpen(false)} />}
    </>
  );
}

function RemovalDialog({ table, id, onClose }: Props & { onClose: () => void }) {
  const draft = useDraft();
  const [found, setFound] = useState<Schemas["RowUses"] | string>(removalText.searching);
  useEffect(() => {
    if (!draft.stored(table, id)) return setFound({ was_published: false, uses: [] });
    const params = { path: { table, key: id } };
    dataOf(api.GET("/api/editor/pokerpg/uses/{table}/{key}", { params })).then(setFound, (error) =>
      setFound(wordsFor(error)),
    );
  }, [table, id]);

  const title = removalText.title(draft.nameOf(table, id));
  if (typeof found === "string") {
    return (
      <Modal title={title} onClose={onClose}>
        <p role="status">{found}</p>
      </Modal>
    );
  }

  // Missions are read from the screen, since unsaved work may have changed what they refer to.
  const missions = draft.entries("missions");
  const own = missions.filter(([, each]) => table === "routes" && each.route === id);
  const leaving = table === "missions" ? [id] : own.map(([key]) => key);
  const waiting = missions.filter(
    ([key, each]) => each.after && leaving.includes(each.after) && !leaving.includes(key),
  );
  const others = found.uses.filter((use) => use.table !== "missions");
  const uses = [
    ...[...own, ...waiting].map(([key, each]) => ({
      label: each.name,
      url: linkTo("missions", key),
    })),
    ...others,
  ];
  const isFree = !found.was_published && !waiting.length && !others.length;
  const deletes = isFree && (!draft.stored(table, id) || draft.may("delete", table));
  const remove = () => {
    onClose();
    if (!deletes) return draft.change(table, id, { is_retired: true });
    for (const [key] of own) draft.put("missions", key, null);
    draft.put(table, id, null);
  };

  return (
    <Modal title={title} onClose={onClose}>
      {uses.length > 0 && (
        <div>
          <p>{removalText.usedIn}</p>
          <ul>
            {uses.map((use) => (
              <li key={use.url}>
                <a href={use.url}>{use.label}</a>
              </li>
            ))}
          </ul>
        </div>
      )}
      {found.was_published && <p>{removalText.published}</p>}
      {!found.was_published && !isFree && <p>{removalText.inUse}</p>}
      {deletes && (
        <p>
          {removalText.unpublished} {own.length > 0 && removalText.goesAlong}
        </p>
      )}
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {text.cancel}
        </button>
        <button type="button" class="button danger" onClick={remove}>
          {deletes ? removalText.delete : removalText.retire}
        </button>
      </div>
    </Modal>
  );
}
