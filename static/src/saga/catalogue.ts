// What a map can be made of. The engine reads the same file, so what blocks is what is drawn.
import catalogue from "../../../games/pokerpg/engine/saga/catalogue.json";

export const TILE = 32;

export type Terrain = (typeof catalogue.terrains)[number];
export type Prop = (typeof catalogue.props)[number];
export type LookPart = keyof typeof catalogue.looks;
/** A part that is left out takes the catalogue's first option. */
export type Look = Partial<Record<LookPart, string>>;
export type Facing = "up" | "down" | "left" | "right";

export interface Cell {
  x: number;
  y: number;
}

export const { terrains: TERRAINS, groups: PROP_GROUPS, moods: MOODS, looks: LOOKS } = catalogue;
export const PROPS: ReadonlyMap<string, Prop> = new Map(
  catalogue.props.map((prop) => [prop.id, prop]),
);

/** In tiles. */
export function footprint(prop: Prop): { width: number; height: number } {
  return { width: prop.cells[0]?.length ?? 1, height: prop.cells.length };
}

export function partOf(look: Look, part: LookPart): string {
  return look[part] ?? LOOKS[part][0]?.id ?? "";
}

/** Terrain ids by row, from rows of map characters. An unknown character is darkness. */
export function terrainGrid(
  rows: readonly string[],
  legend: Record<string, string> = {},
): string[][] {
  const ids = { ...Object.fromEntries(TERRAINS.map(({ char, id }) => [char, id])), ...legend };
  return rows.map((row) => [...row].map((char) => ids[char] ?? "void"));
}
