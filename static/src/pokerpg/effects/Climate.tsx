// Weather and terrain, drawn over a scene. The chips name them.
import type { Scene } from "../views";
import "./climate.css";

export function Climate({ ids }: { ids: readonly string[] }) {
  return (
    <div class="climate" aria-hidden="true">
      {ids.map((id) => (
        <div key={id} data-climate={id} />
      ))}
    </div>
  );
}

export function climateOf({ terrain, conditions, weather }: Scene): string[] {
  return [terrain, ...conditions, weather].flatMap((each) => each?.tag.id ?? []);
}
