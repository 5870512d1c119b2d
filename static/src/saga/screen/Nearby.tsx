// All that is on the map as a list, nearest first: the way to play without seeing or aiming.
import { useMemo } from "preact/hooks";
import { notify } from "../../pokerpg/parts/notices";
import { isLeadingAway } from "../play/lay";
import type { Walker } from "../play/Walker";
import { nearbyText } from "./text";

export function Nearby({ walker, onChosen }: { walker: Walker; onChosen: () => void }) {
  const { lay, at } = walker;
  const places = useMemo(() => {
    const trails = lay.trails(at);
    return lay.view.objects
      .filter((object) => object.can_interact || isLeadingAway(object))
      .map((object) => ({ object, steps: lay.trailTo(object, trails)?.steps ?? Infinity }))
      .sort((a, b) => a.steps - b.steps || 0);
  }, [lay, at]);

  return (
    <>
      <p>{lay.view.map.description}</p>
      <p class="soft">{places.length ? nearbyText.help : nearbyText.nothing}</p>
      {places.map(({ object, steps }) => (
        <button
          key={object.id}
          type="button"
          class="button nearby"
          aria-disabled={steps === Infinity}
          onClick={() =>
            walker.approach(object) ? onChosen() : notify(`${object.label}: ${nearbyText.noWay}.`)
          }
        >
          {isLeadingAway(object) ? nearbyText.leadsTo(object) : object.label}
          {object.marker && <span class="chip">{nearbyText.markers[object.marker]}</span>}
          {object.kind === "enemy" && <span class="chip">{nearbyText.enemy}</span>}
          <small>
            {steps === Infinity
              ? nearbyText.noWay
              : nearbyText.bearing(at, object.cells[0] ?? at, steps)}
          </small>
        </button>
      ))}
    </>
  );
}
