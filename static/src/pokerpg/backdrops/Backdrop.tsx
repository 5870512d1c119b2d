/** A biome's scenery, which fills its positioned parent. */

import "./backdrop.css";

export function Backdrop({ biome }: { biome: string; still?: boolean }) {
  return <div class="backdrop" data-biome={biome} aria-hidden="true" />;
}
