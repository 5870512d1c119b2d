// Undo, test and save, with what is unsaved and what two people changed at once.
import { useState } from "preact/hooks";
import { Modal } from "../../../pokerpg/parts/Modal";
import { collisionText, saveText, text } from "../../text";
import { Press } from "../forms/inputs";
import { address, linkTo } from "../story/address";
import { linePhrase, nameOf, shortened } from "../story/phrases";
import { usesOf } from "../story/references";
import { type Story, useStory } from "../story/Story";
import type { Line } from "../story/sheets";
import { rowNames, worldText } from "../text";
import { ProblemLink } from "./Problems";
import { askToTest } from "./Rehearsal";

/** From whatever is open: an object, a conversation's object, or a door of the map. */
function testHere(story: Story): void {
  const { view, id } = address.value;
  const talk = view === "conversations" ? id : "";
  const user = usesOf(story, "conversations", talk).find(([table]) => talk && table === "objects");
  const door = Object.entries(story.all("objects")).find(
    ([, { map, forms }]) => view === "maps" && map === id && forms.at(-1)?.to,
  );
  askToTest(story, { talk, spot: view === "objects" ? id : (user?.[1] ?? door?.[0]) });
}

export function StoryBar() {
  const story = useStory();
  const [isReviewing, setReviewing] = useState(false);
  const [{ pending }, status, trouble] = [story, story.status.value, story.trouble.value];
  const isSaved = !pending.length && (status === "saved" || status === "merged");
  return (
    <section class="story-bar" aria-label={saveText.region}>
      {trouble && (
        <div class="save-trouble" role="alert">
          {trouble}
          {story.problems.value
            .filter((each) => each.blocks_saving)
            .map((problem, at) => (
              <ProblemLink key={at} problem={problem} />
            ))}
        </div>
      )}
      <Press
        label={worldText.undo}
        disabled={!story.done.value.length}
        onClick={() => story.undo()}
      >
        ↶
      </Press>
      <Press
        label={worldText.redo}
        disabled={!story.undone.value.length}
        onClick={() => story.redo()}
      >
        ↷
      </Press>
      <Press label={worldText.test} look="secondary" onClick={() => testHere(story)} />
      <span role="status">
        {isSaved && (status === "merged" ? worldText.merged : saveText.saved)}
        {pending.length > 0 && (
          <Press
            label={saveText.pending(pending.length)}
            look="quiet"
            onClick={() => setReviewing(true)}
          />
        )}
      </span>
      {pending.length > 0 && (
        <Press
          label={status === "saving" ? saveText.saving : saveText.save}
          look="primary"
          onClick={() => story.save()}
        />
      )}
      {!pending.length && story.workspace.value.may_publish && (
        <a class="button" href="/admin/packs/pack/publish/">
          {saveText.publish}
        </a>
      )}
      {isReviewing && pending.length > 0 && (
        <Modal title={saveText.reviewTitle} onClose={() => setReviewing(false)}>
          {pending.map(([table, id, { base, row }]) => (
            <article key={`${table}/${id}`} class="difference">
              <header>
                <a href={linkTo(table, id)} onClick={() => setReviewing(false)}>
                  {rowNames[table]} {nameOf(story, table, id)}
                </a>
                <span class="tag">
                  {row ? (base ? worldText.changed : saveText.added) : saveText.deleted}
                </span>
                <Press label={saveText.discard} onClick={() => story.discard(table, id)} />
              </header>
            </article>
          ))}
        </Modal>
      )}
      {story.disputes.value.length > 0 && <Disputes />}
    </section>
  );
}

const isLine = (value: object): value is Line => "body" in value;

function inWords(story: Story, value: unknown): string {
  if (value === null) return worldText.gone;
  if (Array.isArray(value)) return value.map((each) => inWords(story, each)).join(" / ");
  if (typeof value !== "object") return String(value ?? "");
  return isLine(value)
    ? linePhrase(story, value).join(" ")
    : Object.values(value)
        .filter((each) => typeof each === "string")
        .join(" ");
}

function Disputes() {
  const story = useStory();
  const [yielded, setYielded] = useState<Record<string, boolean>>({});
  const close = () => {
    story.disputes.value = [];
  };
  return (
    <Modal title={collisionText.title} onClose={close}>
      <p>{collisionText.intro}</p>
      {story.disputes.value.map(({ table, id, by, clashes }) => {
        const name = `${table}/${id}`;
        const side = (label: string, who: "ours" | "theirs") => {
          const told = clashes.map(({ field, [who]: value }) => {
            if (field === "rows") return worldText.cells;
            return field || !value ? shortened(inWords(story, value), 200) : worldText.whole;
          });
          return (
            <label class="option">
              <input
                type="radio"
                name={name}
                checked={!!yielded[name] === (who === "theirs")}
                onChange={() => setYielded({ ...yielded, [name]: who === "theirs" })}
              />
              {label}: {told.join("; ")}
            </label>
          );
        };
        return (
          <fieldset key={name} class="group">
            <legend>
              {rowNames[table]} {nameOf(story, table, id)}
            </legend>
            <p class="help">{by && collisionText.by(by)}</p>
            {side(collisionText.theirs, "theirs")}
            {side(collisionText.mine, "ours")}
          </fieldset>
        );
      })}
      <div class="buttons">
        <Press label={text.cancel} onClick={close} />
        <Press
          label={collisionText.merge}
          look="primary"
          onClick={() => story.rebase((table, id) => !!yielded[`${table}/${id}`])}
        />
      </div>
    </Modal>
  );
}
