/** A biome's scenery, which fills its positioned parent. */

import "./biomes.css";
import "./backdrop.css";

interface Props {
  biome: string;
  /** For cards and lists: no weather, and a crop that shows more of the landmark. */
  still?: boolean;
}

export function Backdrop({ biome, still = false }: Props) {
  return (
    <div class={still ? "backdrop still" : "backdrop"} data-biome={biome} aria-hidden="true" />
  );
}
