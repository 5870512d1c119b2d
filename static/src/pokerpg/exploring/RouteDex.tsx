// Who lives on the route: a question mark, then a silhouette, then colour and a rate.
import { useCallback } from "preact/hooks";
import { fetchRouteDex } from "../connection/journeys";
import { useFetched } from "../connection/useFetched";
import { useJourney } from "../journey/context";
import { Dialog } from "../parts/Dialog";
import { useOpenAt } from "../parts/layers";
import { Sprite } from "../parts/Sprite";
import { Loading, Trouble } from "../parts/Waiting";
import { missionsText, wildlifeText } from "../text/missions";
import type { RouteDex as Dex, DexEntry } from "../views";

/** Past this many, the unknown share one tile. */
const MOST_UNKNOWN_TILES = 20;

export function RouteDex({ dex }: { dex: Dex }) {
  const [isOpen, setOpen] = useOpenAt(wildlifeText.dex);
  return (
    <section class="panel card route-dex" aria-label={wildlifeText.dex}>
      <h2>
        {wildlifeText.dex} <small>{wildlifeText.tally(dex.seen, dex.revealed, dex.total)}</small>
      </h2>
      <Tiles dex={dex} />
      {dex.entries.length < dex.seen && (
        <button type="button" class="button" onClick={() => setOpen(true)}>
          {wildlifeText.seeAll(dex.seen)}
        </button>
      )}
      {dex.revealed < dex.total && <small class="soft">{wildlifeText.legend}</small>}
      {isOpen && (
        <Dialog title={wildlifeText.dex} onClose={() => setOpen(false)}>
          <WholeDex />
        </Dialog>
      )}
    </section>
  );
}

function WholeDex() {
  const { id } = useJourney().session;
  const { data, failure, reload } = useFetched(useCallback(() => fetchRouteDex(id), [id]));
  if (failure) return <Trouble text={failure} onRetry={reload} />;
  return data ? <Tiles dex={data} /> : <Loading />;
}

function Tiles({ dex }: { dex: Dex }) {
  const unknown = dex.total - dex.seen;
  const isMany = unknown > MOST_UNKNOWN_TILES;
  return (
    <ul class="dex-tiles">
      {dex.entries.map((entry) => (
        <Tile key={entry.look.species} entry={entry} />
      ))}
      {Array.from({ length: isMany ? 1 : unknown }, (_, place) => (
        <li key={place} class="dex-tile" aria-label={wildlifeText.unknown}>
          <span class="dex-picture">?</span>
          {isMany && <strong>{wildlifeText.moreUnknown(unknown)}</strong>}
        </li>
      ))}
    </ul>
  );
}

function Tile({ entry }: { entry: DexEntry }) {
  return (
    <li class="dex-tile" data-revealed={entry.rate !== null}>
      <span class="dex-picture">
        <Sprite look={entry.look} />
      </span>
      <span>{entry.name}</span>
      <strong>{entry.rate ?? missionsText.count(entry.defeats)}</strong>
    </li>
  );
}
