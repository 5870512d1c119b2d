// Draws the ship, the pirates and the rocks, from the farthest to the nearest.

import { NOZZLES } from "../art/hauler";
import { css, DANGER, DEFENCE_COLOURS, SCRAP, SHIELD, WHITE } from "../art/palette";
import type { Sprite } from "../art/raster";
import { flashOf, haulerSprite, pirateSprite, rockSprite, turretSprite } from "../art/sprites";
import { shieldOf } from "../flight/damage";
import { offset } from "../flight/geometry";
import { isSabotaged } from "../flight/guns";
import { isOnCollisionCourse } from "../flight/rocks";
import type { Flight, Point, Rock, Target, Vessel } from "../flight/state";
import { maxShield } from "../rules/figures";
import type { Pen } from "./pen";

export const SHIELD_RADIUS = 5;
const FLASH_SECONDS = 0.05;

/** One frame's view of a flight. */
export interface Moment {
  flight: Flight;
  /** How far it is from the last step to this one. */
  blend: number;
  /** Seconds, for flicker. It stands still in a pause. */
  clock: number;
  ship: Point;
}

export function placeOf({ blend }: Moment, { x, y, lastX, lastY }: Target): Point {
  return { x: lastX + (x - lastX) * blend, y: lastY + (y - lastY) * blend };
}

function farthestFirst(one: Point, other: Point): number {
  return other.x + other.y - one.x - one.y;
}

export function drawBodies(pen: Pen, moment: Moment, isShipHit: boolean): void {
  const { flight, ship } = moment;
  const bodies = [...flight.rocks, ...flight.vessels].sort(farthestFirst);
  const draw = (body: Rock | Vessel) =>
    body.kind === "rock" ? drawRock(pen, moment, body) : drawVessel(pen, moment, body);
  bodies.filter((body) => farthestFirst(body, ship) < 0).forEach(draw);
  if (flight.run.phase !== "lost") drawShip(pen, moment, isShipHit);
  bodies.filter((body) => farthestFirst(body, ship) >= 0).forEach(draw);
  for (const body of [...bodies, ...flight.saboteurs]) drawHealth(pen, moment, body);
}

function drawShip(pen: Pen, moment: Moment, isHit: boolean): void {
  const { flight, ship, clock } = moment;
  const charge = shieldOf(flight) / maxShield(flight.run);
  if (charge > 0) {
    const ink = { fill: `${SHIELD}18`, edge: `${SHIELD}88` };
    pen.faded(0.25 + charge * 0.6, () => pen.sector(ship, SHIELD_RADIUS, ink));
  }
  const hull = haulerSprite(flight.run);
  pen.sprite(isHit ? flashOf(hull) : hull, ship);
  drawExhaust(pen, moment);

  for (const gun of flight.guns.toSorted(farthestFirst)) {
    const at = { x: gun.x, y: gun.y - flight.ship.y + ship.y };
    const turret = turretSprite(gun.mount.defence, gun.aim);
    pen.faded(isSabotaged(flight, gun.at) ? 0.45 : 1, () => pen.sprite(turret, at));
    const { x, y } = pen.at({ ...at, z: -0.4 });
    const { level } = gun.mount;
    for (let pip = 0; level > 1 && pip < level; pip++) {
      const spot = { x: x + (pip - (level - 1) / 2) * 2.5 * pen.camera.zoom, y };
      pen.box(spot, "#080a1a", 3);
      pen.box(spot, SCRAP, 1.7);
    }
  }
  for (const saboteur of flight.saboteurs) {
    const at = placeOf(moment, saboteur);
    pen.sector(at, 0.8 + (clock % 0.5), { edge: DANGER });
    const sprite = litIfHit(moment, saboteur, pirateSprite("saboteur", -2.4));
    pen.sprite(sprite, { ...at, z: Math.abs(Math.sin(clock * 9)) * 0.2 });
  }
}

function drawExhaust(pen: Pen, { flight, ship, clock }: Moment): void {
  const isBurning = flight.burning > 0;
  const length = isBurning ? 6 : flight.run.phase === "gate" ? 0.8 : 2.2;
  const layers = isBurning ? ["#ff7a2e", "#ffd45e", WHITE] : ["#2a6fe0", "#6fd8ff", WHITE];
  for (const [index, { x, y, z }] of NOZZLES.entries()) {
    for (const [layer, colour] of layers.entries()) {
      const reach = length * (1 - layer * 0.28) * (1 + Math.sin(clock * 37 + index * 2) * 0.12);
      for (let back = 0; back < reach; back += 0.25) {
        const size = Math.ceil((6 - layer * 1.8) * (1 - back / reach));
        pen.box(pen.at({ x: x - back - 0.1, y: y + ship.y, z }), colour, size);
      }
    }
  }
}

/** It blinks, so that a beam does not bleach its target. The cruiser is hit too often to blink. */
function litIfHit({ flight, clock }: Moment, target: Target, sprite: Sprite): Sprite {
  const isHit = flight.time - target.hitAt < FLASH_SECONDS && clock % 0.2 < 0.1;
  return isHit && target.kind !== "cruiser" ? flashOf(sprite) : sprite;
}

function drawVessel(pen: Pen, moment: Moment, vessel: Vessel): void {
  const { clock } = moment;
  const at = placeOf(moment, vessel);
  const isStunned = vessel.stunned > 0;
  if (!isStunned && !vessel.isDocked) {
    const tail = vessel.radius * 1.4;
    for (let puff = 0; puff < 3; puff++) {
      const back = tail + (puff + ((clock * 8) % 1)) * 0.3;
      pen.box(pen.at(offset(at, vessel.heading, -back)), puff ? "#d9541c" : "#ffc45e", 3 - puff);
    }
  }
  if (vessel.kind === "drone") pen.sector(at, 0.8 + (clock % 0.4) * 1.6, { edge: "#ffa32eaa" });
  const spin = isStunned && vessel.kind !== "cruiser" ? vessel.stunned * 5 : 0;
  pen.sprite(litIfHit(moment, vessel, pirateSprite(vessel.kind, vessel.heading + spin)), at);
  for (let star = 0; isStunned && star < 3; star++) {
    const spot = { ...offset(at, clock * 7 + star * 2.1, vessel.radius), z: 0.9 };
    pen.box(pen.at(spot), css(DEFENCE_COLOURS.harpoon), 2);
  }
}

function drawRock(pen: Pen, moment: Moment, rock: Rock): void {
  const at = placeOf(moment, rock);
  if (isOnCollisionCourse(moment.flight, rock)) {
    pen.sector(at, rock.radius + 0.7, { fill: `${DANGER}30`, edge: DANGER });
  }
  pen.sprite(litIfHit(moment, rock, rockSprite(rock.id, rock.radius)), at);
}

function drawHealth(pen: Pen, moment: Moment, body: Target): void {
  if (body.health >= body.maxHealth || body.kind === "cruiser") return;
  const z = body.kind === "saboteur" ? 2.3 : body.radius + 0.6;
  const { x, y } = pen.at({ ...placeOf(moment, body), z });
  const width = 12;
  const left = Math.ceil((width * body.health) / body.maxHealth);
  pen.box({ x, y }, "#080a1a", width + 2, 3);
  const colour = body.kind === "rock" ? "#d8c2a8" : DANGER;
  pen.box({ x: x - ((width - left) * pen.camera.zoom) / 2, y }, colour, left, 1);
}
