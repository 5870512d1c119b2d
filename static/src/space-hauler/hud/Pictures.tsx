// The HUD's pictures: the game's own models, and plain symbols.

import { useLayoutEffect, useRef } from "preact/hooks";
import { contextOf } from "../../common/arcade/canvas";
import { turretModel, UPGRADE_MODELS } from "../art/hauler";
import { PIRATE_MODELS } from "../art/pirates";
import { rockModel, STATION } from "../art/scenery";
import { paintPlanet } from "../art/sky";
import type { Model } from "../art/solids";
import { spriteOf } from "../art/sprites";
import type { DefenceId, UpgradeId } from "../rules/balance";
import type { NodeKind } from "../rules/route";
import { SKIES } from "../scene/backdrop";

type Subject = DefenceId | UpgradeId | NodeKind;

function paint(subject: Subject): HTMLCanvasElement {
  const portrait = (model: Model, scale: number, heading = 0) =>
    spriteOf(`portrait of ${subject}`, () => model, heading, scale).canvas;
  switch (subject) {
    case "open":
    case "destination":
      return paintPlanet({ ...SKIES[subject], radius: subject === "open" ? 11 : 17, haze: 0 });
    case "belt":
      return portrait(rockModel(2, 2), 7);
    case "pirate":
      return portrait(PIRATE_MODELS.fighter, 14, -Math.PI / 2);
    case "station":
      return portrait(STATION, 2.8);
    case "plating":
    case "shield":
    case "pilot":
    case "front_pod":
    case "rear_pod":
      return portrait(UPGRADE_MODELS[subject], 13);
    default:
      return portrait(turretModel(subject), 18, -Math.PI / 3);
  }
}

export function Portrait({ of }: { of: Subject }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const picture = paint(of);
    Object.assign(ref.current, { width: picture.width, height: picture.height });
    contextOf(ref.current).drawImage(picture, 0, 0);
  }, [of]);
  return <canvas ref={ref} class="portrait" />;
}

const SYMBOLS = {
  scrap: "M4 1h8l4 7-4 7H4L0 8zM6 6v4h4V6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  play: "M4 2l10 6-10 6z",
  fast: "M1 3l7 5-7 5zM8 3l7 5-7 5z",
  sound: "M1 6h3l4-4v12l-4-4H1zM10 5h1.5v6H10zM13 3h1.5v10H13z",
  muted: "M1 6h3l4-4v12l-4-4H1zM10 7h5v2h-5z",
  close: "M2 4l2-2 4 4 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4z",
  lock: "M3 7h1V4l2-2h4l2 2v3h1v7H3zM6 7h4V4H6z",
  ship: "M8 0l3 4v5l4 3v3l-5-2-2 2-2-2-5 2v-3l4-3V4zM7 4v3h2V4z",
  arrow: "M4 2l10 6-10 6 3-6z",
  afterburner: "M16 0l-3 10-4 4H4l-2-2V7l4-4zM10 6L6 7 5 10l1 1 3-1z",
  debris: "M1 2h4v4H1zM8 1h3v3H8zM6 7h5v5H6zM12 5h3v3h-3zM1 10h3v3H1zM12 12h3v3h-3z",
};

export function Icon({ of }: { of: keyof typeof SYMBOLS }) {
  return (
    <svg class={`icon icon-${of}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SYMBOLS[of]} />
    </svg>
  );
}
