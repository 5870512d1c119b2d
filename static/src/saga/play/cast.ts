// Turns the view's map, objects and party into what the renderer draws.
import { spriteUrl } from "../../pokerpg/parts/Sprite";
import type { Look } from "../../pokerpg/views";
import { type Cell, type Facing, terrainGrid } from "../catalogue";
import type { Actor, Placed, Scene } from "../map/scene";
import { distance, isLeadingAway } from "./lay";
import type { MapView, ObjectView, Way } from "./views";
import type { Walker } from "./Walker";

const FACINGS: Record<Way, Facing> = { N: "up", E: "right", S: "down", W: "left" };
const HOP_PIXELS = 5;
const COMPANION_SIZE = 44;

export function sceneOf(map: MapView, objects: readonly ObjectView[]): Scene {
  return {
    grid: terrainGrid(map.rows, map.terrains),
    props: [...map.props.map(({ id, x, y }) => ({ prop: id, x, y })), ...objects.flatMap(propsOf)],
    mood: map.mood,
  };
}

function propsOf({ figure, kind, corners, cells, is_open }: ObjectView): Placed[] {
  const usual = { chest: "chest", sign: "sign" }[kind as string];
  const prop = figure ? figure.prop : usual;
  if (!prop) return [];
  return (figure ? corners : cells).map((cell) => ({
    ...cell,
    prop: prop === "chest" && is_open ? "open_chest" : prop,
  }));
}

export function exitsOf(objects: readonly ObjectView[]) {
  return objects
    .filter((object) => object.kind === "exit" && isLeadingAway(object))
    .flatMap(({ cells, facing }) => cells.map((cell) => ({ ...cell, facing: FACINGS[facing] })));
}

/** Whoever is beside the hero turns to it. */
export function bystanders(objects: readonly ObjectView[], hero: Cell): Actor[] {
  return objects.flatMap(({ cells, figure, facing, kind, marker, is_hidden, is_open }) => {
    const sign = marker ?? (kind === "enemy" ? "enemy" : is_hidden && !is_open ? "secret" : null);
    const isAlive = figure?.person || figure?.pokemon;
    return (isAlive ? cells : sign ? cells.slice(0, 1) : []).map((cell) => ({
      ...cell,
      person: figure?.person,
      sprite: figure?.pokemon ? spriteUrl(figure.pokemon, "front", false) : undefined,
      facing: distance(cell, hero) === 1 ? towards(cell, hero) : FACINGS[facing],
      marker: sign,
    }));
  });
}

/** The hero, then each companion in its footprints. */
export function procession(walker: Walker, party: readonly Look[], hops: boolean): Actor[] {
  const { footprints, stride } = walker;
  return party.flatMap((look, place) => {
    const to = footprints[place];
    if (!to) return [];
    const from = footprints[place + 1] ?? to;
    const facing = place ? towards(from, to) : FACINGS[walker.facing];
    return {
      x: from.x + (to.x - from.x) * stride,
      y: from.y + (to.y - from.y) * stride,
      facing,
      sprite: spriteUrl(look, facing === "up" ? "back" : "front", false),
      lift: hops && stride < 1 ? Math.sin(stride * Math.PI) * HOP_PIXELS : 0,
      size: place ? COMPANION_SIZE : undefined,
    };
  });
}

function towards(from: Cell, to: Cell): Facing {
  if (from.x !== to.x) return to.x > from.x ? "right" : "left";
  return to.y < from.y ? "up" : "down";
}
