// What helps the player to decide: arcs and ranges, free hardpoints, and where threats come from.

import { css, DANGER, DEFENCE_COLOURS, SCRAP, WHITE } from "../art/palette";
import { hardpointPosition, offset, radians } from "../flight/geometry";
import { isOnCollisionCourse } from "../flight/rocks";
import { attackArc, budgetRate } from "../flight/spawning";
import type { Flight, Point } from "../flight/state";
import { type DefenceId, HARDPOINTS, type HardpointId } from "../rules/balance";
import { hasHardpoint, weaponOf } from "../rules/figures";
import type { Moment } from "./bodies";
import type { Pen } from "./pen";

/** How long before a squad arrives its marker shows. */
const WARNING_SECONDS = 2.5;
const MARGIN = 18;

/** What the player has in hand, has selected, and is pointing at. */
export interface Focus {
  holding?: DefenceId | undefined;
  selected?: HardpointId | undefined;
  hovered?: HardpointId | undefined;
}

function drawArc(pen: Pen, flight: Flight, at: HardpointId, id: DefenceId, isBold: boolean): void {
  const { balance, mounts } = flight.run;
  const level = mounts[at]?.defence === id ? mounts[at].level : 1;
  const { facing, arc } = balance.hardpoints[at];
  const half = id === "field" ? 180 : arc / 2;
  const colour = css(DEFENCE_COLOURS[id]);
  pen.sector(
    hardpointPosition(flight, at),
    weaponOf(balance, id, level).range,
    isBold ? { fill: `${colour}33`, edge: colour } : { fill: `${colour}0f`, edge: `${colour}44` },
    radians(facing - half),
    radians(facing + half),
  );
}

/** Under the ship. With a defence in hand, or at the gate, all the cover that it has shows. */
export function drawArcs(pen: Pen, { flight, clock }: Moment, focus: Focus): void {
  const { mounts, phase } = flight.run;
  if (phase === "gate") drawAttackArc(pen, flight, clock);
  if (phase === "gate" || focus.holding) {
    for (const { at, mount } of flight.guns) drawArc(pen, flight, at, mount.defence, false);
  }
  const at = focus.hovered ?? focus.selected;
  if (!at || !hasHardpoint(flight.run, at)) return;
  drawArc(pen, flight, at, focus.holding ?? mounts[at]?.defence ?? "autocannon", true);
}

/** Over the ship. With a defence in hand, each free hardpoint shows the way that it faces. */
export function drawHardpoints(pen: Pen, { flight, clock }: Moment, focus: Focus): void {
  const { run } = flight;
  for (const at of HARDPOINTS.filter((id) => hasHardpoint(run, id))) {
    const spot = hardpointPosition(flight, at);
    if (at === focus.selected || at === focus.hovered) {
      pen.sector(spot, 0.85, { edge: WHITE });
    } else if (!run.mounts[at] && (focus.holding || run.phase === "gate")) {
      pen.sector(spot, 0.55 + Math.sin(clock * 6) * 0.07, { fill: "#3ddc9755", edge: "#3ddc97" });
      if (!focus.holding) continue;
      const { facing, arc } = run.balance.hardpoints[at];
      const { range } = weaponOf(run.balance, focus.holding, 1);
      const half = focus.holding === "field" ? 180 : arc / 2;
      const ink = { edge: `${css(DEFENCE_COLOURS[focus.holding])}55` };
      pen.sector(spot, range, ink, radians(facing - half), radians(facing + half));
    }
  }
}

function drawAttackArc(pen: Pen, flight: Flight, clock: number): void {
  const [from, to] = attackArc(flight);
  pen.sector(flight.ship, 12.5, { fill: `${DANGER}22` }, from, to, 7.5);
  const count = Math.max(2, Math.round((to - from) / 0.4));
  const share = (clock * 0.7) % 1;
  for (let index = 0; index < count; index++) {
    const angle = from + ((index + 0.5) / count) * (to - from);
    const tip = offset(flight.ship, angle, 11 - share * 3.2);
    pen.faded(Math.sin(share * Math.PI) * 1.5 + 0.2, () => {
      for (const wing of [0.7, -0.7]) pen.line(tip, offset(tip, angle + wing, 1), DANGER, 2);
    });
  }
}

/** Arrows at the edge of the clear part of the screen, for threats beyond it. */
export function drawMarkers(pen: Pen, { flight, clock }: Moment, clear: DOMRect): void {
  for (const vessel of flight.vessels) {
    const size = vessel.kind === "cruiser" ? 16 : vessel.kind === "boarder" ? 11 : 8;
    marker(pen, flight, clear, vessel, vessel.kind === "drone" ? "#ffa32e" : DANGER, size);
  }
  for (const rock of flight.rocks) {
    if (isOnCollisionCourse(flight, rock)) marker(pen, flight, clear, rock, "#d8c2a8", 9);
  }
  const { squad, budget, ship } = flight;
  if (!squad || (squad.cost - budget) / budgetRate(flight) > WARNING_SECONDS) return;
  pen.faded(0.85 + Math.sin(clock * 12) * 0.15, () => {
    const at = marker(pen, flight, clear, offset(ship, squad.bearing, 500), SCRAP, 17);
    if (at) pen.text(`×${squad.members.length}`, at, SCRAP, 17);
  });
}

/** Returns a place for a label, if the threat is out of sight. */
function marker(
  pen: Pen,
  flight: Flight,
  clear: DOMRect,
  threat: Point,
  colour: string,
  size: number,
): Point | undefined {
  const [ship, { x, y }] = [pen.at(flight.ship), pen.at(threat)];
  const [across, down] = [x - ship.x, y - ship.y];
  const share = Math.min(
    Math.abs(((across > 0 ? clear.right - MARGIN : clear.left + MARGIN) - ship.x) / across),
    Math.abs(((down > 0 ? clear.bottom - MARGIN : clear.top + MARGIN) - ship.y) / down),
  );
  const isInSight = x > clear.left && x < clear.right && y > clear.top && y < clear.bottom;
  if (isInSight) return undefined;
  const centre = { x: ship.x + across * share, y: ship.y + down * share };
  const angle = Math.atan2(down, across);
  const { context } = pen;
  context.beginPath();
  for (const [turn, reach] of [
    [0, 1],
    [2.3, 1],
    [Math.PI, 0.25],
    [-2.3, 1],
  ] as const) {
    const corner = offset(centre, angle + turn, size * reach);
    context.lineTo(corner.x, corner.y);
  }
  context.fillStyle = colour;
  context.fill();
  return offset(centre, angle, -size - 12);
}
