// Each region's pictures: how many are on the device, and the way to get or remove them.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../../common/api/client";
import { attempt } from "../../account/account";
import { answered } from "../../connection/failures";
import { Loaded } from "../../hub/Hub";
import { megabytes, offlineSettingsText as text } from "../../text/offline";
import { download, type Holding, holding, remove, STYLES, type Style, urlsOf } from "../downloads";
import type { PictureList } from "../formats";
import { readFact, writeFact } from "../store";

type Region = PictureList["regions"][number];

/** The last list is kept, so that a download can be removed with no network. */
async function fetchPictures(): Promise<PictureList> {
  try {
    const list = await answered(api.GET("/api/pokerpg/offline/pictures"));
    await writeFact("pictures", list);
    return list;
  } catch (error) {
    return (await readFact("pictures")) ?? Promise.reject(error);
  }
}

export function PictureDownloads({ onChange }: { onChange: () => void }) {
  const [style, setStyle] = useState<Style>("classic");
  return (
    <section class="offline-card card" aria-label={text.pictures}>
      <h2>{text.pictures}</h2>
      <p class="soft">{text.picturesAbout}</p>
      <label class="hub-choice">
        {text.style}
        <select
          class="field"
          value={style}
          onChange={({ currentTarget }) => setStyle(currentTarget.value as Style)}
        >
          {STYLES.map((each) => (
            <option key={each} value={each}>
              {text.styles[each]}
            </option>
          ))}
        </select>
      </label>
      <Loaded fetch={fetchPictures}>
        {(list) => <Regions key={style} list={list} style={style} onChange={onChange} />}
      </Loaded>
    </section>
  );
}

interface RegionsProps {
  list: PictureList;
  style: Style;
  onChange: () => void;
}

function Regions({ list, style, onChange }: RegionsProps) {
  const [held, setHeld] = useState<Record<string, Holding>>({});
  const [running, setRunning] = useState<AbortController | null>(null);
  const note = (id: string, now: Holding) => setHeld((all) => ({ ...all, [id]: now }));
  const recount = async ({ id }: Region) => note(id, await holding(id, style));
  const urls = ({ species }: Region) => urlsOf(style, species, list.items);
  useEffect(() => list.regions.forEach(recount), [list]);
  useEffect(() => () => running?.abort(), [running]);

  const fetchAll = async (regions: Region[], stop: AbortSignal) => {
    for (const region of regions) {
      if (stop.aborted) return;
      await download(region.id, style, urls(region), stop, (now) => note(region.id, now)).finally(
        () => recount(region),
      );
    }
  };
  const begin = async (regions: Region[]) => {
    const controller = new AbortController();
    setRunning(controller);
    navigator.storage.persist();
    await attempt(fetchAll(regions, controller.signal), onChange);
    setRunning(null);
  };
  const drop = (region: Region) =>
    attempt(
      remove(region.id, style).then(() => recount(region)),
      onChange,
    );

  return (
    <>
      <button
        type="button"
        class="button secondary"
        onClick={() => (running ? running.abort() : begin(list.regions))}
      >
        {running ? text.stop : text.all}
      </button>
      <ul class="offline-rows">
        {list.regions.map((region) => {
          const { files, bytes } = held[region.id] ?? { files: 0, bytes: 0 };
          const total = urls(region).length;
          return (
            <li key={region.id}>
              <span>
                <strong>{region.name}</strong>
                <small class="soft">{text.held(files, total, megabytes(bytes))}</small>
                <progress aria-label={region.name} value={files} max={total} />
              </span>
              {files < total && (
                <button
                  type="button"
                  class="button"
                  aria-label={text.downloadRegion(region.name)}
                  disabled={running !== null}
                  onClick={() => begin([region])}
                >
                  {text.download}
                </button>
              )}
              {files > 0 && !running && (
                <button
                  type="button"
                  class="button"
                  aria-label={text.removeRegion(region.name)}
                  onClick={() => drop(region)}
                >
                  {text.remove}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
