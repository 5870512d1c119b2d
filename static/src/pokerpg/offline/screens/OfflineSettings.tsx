// The settings of offline play, whole in one component.
import { useEffect, useState } from "preact/hooks";
import { attempt } from "../../account/account";
import { useOptional } from "../../connection/useFetched";
import { Icon } from "../../parts/Icon";
import { notify } from "../../parts/notices";
import { Loading } from "../../parts/Waiting";
import { megabytes, offlineSettingsText as text } from "../../text/offline";
import { downloaded } from "../engine/runtime";
import { whenLoaded } from "../gate";
import { isReady, prepare } from "../kit";
import { JourneyFiles } from "./JourneyFiles";
import { PictureDownloads } from "./PictureDownloads";
import "./offline.css";

const readStorage = async () => ({
  used: (await navigator.storage.estimate()).usage ?? 0,
  isPersistent: await navigator.storage.persisted(),
});

export function OfflineSettings() {
  const { data: device } = useOptional(whenLoaded);
  if (device === undefined) return <Loading />;
  return device ? <Settings /> : <p class="offline-card card">{text.unsupported}</p>;
}

function Settings() {
  const { data: storage, reload } = useOptional(readStorage);
  const [isAsked, setAsked] = useState(false);
  const progress = downloaded.value;
  useEffect(reload, [isReady.value]);
  const persist = async () => {
    if (!(await navigator.storage.persist())) notify(text.persistDenied);
    reload();
  };
  const downloadGame = async () => {
    setAsked(true);
    navigator.storage.persist();
    await attempt(prepare(), reload);
    setAsked(false);
  };

  return (
    <>
      <section class="offline-card card" aria-label={text.game}>
        <h2>{text.game}</h2>
        {isReady.value ? (
          <p class="offline-ready">
            <Icon name="check" /> {text.ready}
          </p>
        ) : isAsked || progress !== null ? (
          <label>
            {text.downloading} <progress value={progress ?? undefined} />
          </label>
        ) : (
          <>
            <p>{text.missing}</p>
            <button type="button" class="button primary" onClick={downloadGame}>
              {text.downloadGame}
            </button>
          </>
        )}
        <p class="soft">{text.limits}</p>
        {storage && (
          <p>
            {text.used(megabytes(storage.used))}{" "}
            {storage.isPersistent ? text.persistent : text.evictable}
          </p>
        )}
        {storage && !storage.isPersistent && (
          <button type="button" class="button" onClick={persist}>
            {text.persist}
          </button>
        )}
      </section>
      <JourneyFiles />
      <PictureDownloads onChange={reload} />
    </>
  );
}
