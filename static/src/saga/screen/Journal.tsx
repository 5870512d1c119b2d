// The journal: quests, key items, dons and reputation.
import { useState } from "preact/hooks";
import { ItemPicture } from "../../pokerpg/parts/Sprite";
import type { Tag } from "../../pokerpg/views";
import type { QuestView, SagaView } from "../play/views";
import { journalText, worldText } from "./text";

const PAGES = ["quests", "keyItems", "dons", "reputation"] as const;
/** The reputation at which a meter is full, either way. */
const RENOWN = 20;

export function Journal({ saga: { journal, chapter } }: { saga: SagaView }) {
  const [page, setPage] = useState<(typeof PAGES)[number]>("quests");
  const { quests, key_items, dons, reputation } = journal;
  return (
    <>
      <header class="journal-chapter">
        <small>{worldText.chapter(chapter.number)}</small>
        <h3>{chapter.name}</h3>
        <p class="soft">{chapter.to_be_continued ?? chapter.summary}</p>
      </header>
      <div class="journal-pages">
        {PAGES.map((one) => (
          <button
            key={one}
            type="button"
            class={`button ${one === page ? "primary" : ""}`}
            aria-pressed={one === page}
            onClick={() => setPage(one)}
          >
            {journalText[one]}
          </button>
        ))}
      </div>
      {page === "quests" &&
        (quests.length ? (
          quests.map((quest) => <Quest key={quest.id} quest={quest} />)
        ) : (
          <p class="soft">{journalText.noQuests}</p>
        ))}
      {page === "keyItems" &&
        (key_items.length ? (
          key_items.map(({ tag, icon }) => <Keepsake key={tag.id} tag={tag} icon={icon} />)
        ) : (
          <p class="soft">{journalText.noKeyItems}</p>
        ))}
      {page === "dons" &&
        (dons.length ? (
          dons.map((tag) => <Keepsake key={tag.id} tag={tag} />)
        ) : (
          <p class="soft">{journalText.noDons}</p>
        ))}
      {page === "reputation" && (
        <>
          <p class="soft">
            {reputation.length ? journalText.reputationHelp : journalText.noReputation}
          </p>
          {reputation.map(({ faction, value, standing }) => (
            <article key={faction.id} class="journal-entry">
              <h3>
                {faction.label}
                <span class="chip">
                  {standing} ({value > 0 ? `+${value}` : value})
                </span>
              </h3>
              <meter
                min={-RENOWN}
                max={RENOWN}
                low={0}
                optimum={RENOWN}
                value={value}
                aria-label={faction.label}
              />
              <p class="soft">{faction.description}</p>
            </article>
          ))}
        </>
      )}
    </>
  );
}

function Quest({ quest }: { quest: QuestView }) {
  const isActive = quest.state === "active";
  return (
    <details class="journal-entry" data-state={quest.state} open={isActive}>
      <summary>
        <h3>
          {quest.name}
          <span class="chip">{journalText.states[quest.state]}</span>
          {quest.is_main && <span class="chip">{journalText.main}</span>}
          {quest.is_secret && <span class="chip">{journalText.secret}</span>}
          {isActive && quest.can_fail && <span class="chip">{journalText.canFail}</span>}
        </h3>
      </summary>
      <ol>
        {quest.past.map((text) => (
          <li key={text}>{text}</li>
        ))}
        <li aria-current="step">{quest.text}</li>
      </ol>
    </details>
  );
}

function Keepsake({ tag, icon }: { tag: Tag; icon?: string }) {
  return (
    <article class="journal-entry">
      {icon && <ItemPicture id={icon} />}
      <h3>{tag.label}</h3>
      <p>{tag.description}</p>
    </article>
  );
}
