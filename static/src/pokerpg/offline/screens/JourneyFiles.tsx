// The journeys on the device: what each has waiting, and their way into and out of files.
import { useEffect, useState } from "preact/hooks";
import { attempt } from "../../account/account";
import { useOptional } from "../../connection/useFetched";
import { Confirmation } from "../../parts/Dialog";
import { notify } from "../../parts/notices";
import { saveAsFile } from "../../parts/saveAsFile";
import { connectionText } from "../../text/connection";
import { offlineSettingsText as text } from "../../text/offline";
import { pokemonText } from "../../text/pokemon";
import { fileOf, importFile, readFile } from "../files";
import { type Kept, unsent } from "../formats";
import { forks, kitCount, refreshKit } from "../kit";
import { allKept, forget, queued } from "../store";
import { sync, warn } from "../sync";

export function JourneyFiles() {
  const { data: journeys = [], reload } = useOptional(allKept);
  const [doomed, setDoomed] = useState<Kept | null>(null);
  useEffect(reload, [queued.value, kitCount.value]);

  const bringIn = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (!file) return;
    await attempt(readFile(file).then(importFile), async ({ card, warnings }) => {
      await warn(warnings);
      await refreshKit();
      // A fork says so itself, and the notice would cover its buttons.
      if (card && forks.value.length === 0) notify(text.imported(card.summary.name), "good");
    });
    input.value = "";
  };

  return (
    <section class="offline-card card" aria-label={text.files}>
      <h2>{text.files}</h2>
      {journeys.length === 0 && <p>{text.none}</p>}
      <ul class="offline-rows">
        {journeys.map((kept) => (
          <Row key={kept.id} kept={kept} onDiscard={() => setDoomed(kept)} />
        ))}
      </ul>
      <p class="soft">{text.filesAbout}</p>
      <label class="button offline-import">
        {text.import}
        <input type="file" class="visually-hidden" accept=".json" onChange={bringIn} />
      </label>
      {doomed && (
        <Confirmation
          title={text.discardTitle}
          text={text.discardText}
          action={text.discard}
          onConfirm={() => attempt(forget(doomed.id), refreshKit)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}

function Row({ kept, onDiscard }: { kept: Kept; onDiscard: () => void }) {
  const { name, level, route_name } = kept.card.summary;
  const trouble = kept.queue?.trouble;
  const save = () => attempt(fileOf(kept), (file) => saveAsFile(file, text.fileName(name, level)));
  return (
    <li>
      <span>
        <strong>
          {name} <span class="soft">{pokemonText.level(level)}</span>
        </strong>
        <small class="soft">
          {route_name} ·{" "}
          {kept.queue ? connectionText.backlog(unsent(kept)) : connectionText.status.online}
        </small>
        {trouble && <small class="offline-trouble">{trouble.message}</small>}
      </span>
      <button type="button" class="button" aria-label={text.exportOf(name)} onClick={save}>
        {text.export}
      </button>
      {trouble && (
        <>
          <button type="button" class="button" onClick={() => sync({ retriesRejected: true })}>
            {text.retry}
          </button>
          <button type="button" class="button danger" onClick={onDiscard}>
            {text.discard}
          </button>
        </>
      )}
    </li>
  );
}
