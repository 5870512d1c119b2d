// Fetches the map that a journey is on, once for each of its keys.
import { useCallback } from "preact/hooks";
import { api } from "../../common/api/client";
import { answered } from "../../pokerpg/connection/failures";
import { useFetched } from "../../pokerpg/connection/useFetched";
import { loadTileset } from "../map/canvases";
import type { Chart } from "../play/Stroll";

const charts = new Map<string, Chart>();

async function fetchChart(journey: string): Promise<Chart> {
  const params = { path: { journey_id: journey } };
  const map = await answered(api.GET("/api/pokerpg/journeys/{journey_id}/saga-map", { params }));
  // Without the staff's tiles, as when offline, our own still draw the map.
  const tileset = map.tileset
    ? await loadTileset(`/pokerpg/saga/tilesets/${map.tileset}.png`).catch(() => undefined)
    : undefined;
  const chart = charts.get(map.key) ?? { map, tileset };
  charts.set(map.key, chart);
  return chart;
}

/** Until the map with this key arrives, the one before it stays. */
export function useChart(journey: string, key: string) {
  const fetch = useCallback(async () => charts.get(key) ?? fetchChart(journey), [journey, key]);
  const { data, failure, reload } = useFetched(fetch);
  return { chart: charts.get(key) ?? data, failure, reload };
}
