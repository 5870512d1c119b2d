// Where each panel is and how large, as plain data, and the changes that a player can make.
import type { PanelId } from "../panels/Panel";

export const COLUMNS = ["left", "centre", "right"] as const;
export type ColumnId = (typeof COLUMNS)[number];
export type SideId = Exclude<ColumnId, "centre">;

/** In pixels. The style sheet holds them to what the window can spare. */
export const WIDTHS = { least: 240, most: 640 };
export const HEIGHTS = { least: 120, most: 1600 };

export interface Arrangement {
  columns: Record<ColumnId, PanelId[]>;
  folded: PanelId[];
  /** What has no size here takes a fair share. */
  widths: Partial<Record<SideId, number>>;
  heights: Partial<Record<PanelId, number>>;
}

/** A place in a column: above a panel, or at the end. */
export interface Spot {
  column: ColumnId;
  before: PanelId | null;
}

export type Direction = "left" | "right" | "up" | "down";

export const STANDARD: Arrangement = {
  columns: { left: ["sheet", "allies"], centre: [], right: ["log", "missions", "bag"] },
  folded: [],
  widths: {},
  heights: {},
};

const PANELS = COLUMNS.flatMap((column) => STANDARD.columns[column]);

export function columnOf({ columns }: Arrangement, panel: PanelId): ColumnId {
  return COLUMNS.find((column) => columns[column].includes(panel)) ?? "centre";
}

export function moved(arrangement: Arrangement, panel: PanelId, spot: Spot): Arrangement {
  if (spot.before === panel) return arrangement;
  const columns = { ...arrangement.columns };
  for (const column of COLUMNS) columns[column] = columns[column].filter((one) => one !== panel);
  const target = columns[spot.column];
  const place = spot.before ? target.indexOf(spot.before) : -1;
  target.splice(place < 0 ? target.length : place, 0, panel);
  // A height that suited one column would crowd another.
  const heights = { ...arrangement.heights };
  if (columnOf(arrangement, panel) !== spot.column) delete heights[panel];
  return { ...arrangement, columns, heights };
}

/** One step, as by an arrow key. At an edge, nothing changes. */
export function nudged(arrangement: Arrangement, panel: PanelId, way: Direction): Arrangement {
  const home = columnOf(arrangement, panel);
  const place = arrangement.columns[home].indexOf(panel);
  const column = COLUMNS[COLUMNS.indexOf(home) + { left: -1, right: 1, up: 0, down: 0 }[way]];
  const above = place + { left: 0, right: 0, up: -1, down: 2 }[way];
  if (!column || above < 0) return arrangement;
  return moved(arrangement, panel, { column, before: arrangement.columns[column][above] ?? null });
}

export function toggled(arrangement: Arrangement, panel: PanelId): Arrangement {
  const { folded } = arrangement;
  return {
    ...arrangement,
    folded: folded.includes(panel) ? folded.filter((one) => one !== panel) : [...folded, panel],
  };
}

export function within({ least, most }: typeof WIDTHS, size: number): number {
  return Math.round(Math.min(most, Math.max(least, size)));
}

/** Whatever was stored, each panel comes out exactly once and every size is sound. */
export function parseArrangement(data: unknown): Arrangement {
  const stored = fields(data);
  const listed = (column: ColumnId) => panelsIn(fields(stored.columns)[column]);
  const home = (panel: PanelId) => COLUMNS.find((column) => listed(column).includes(panel));
  const filled = (column: ColumnId) => [
    ...listed(column).filter((panel) => home(panel) === column),
    ...STANDARD.columns[column].filter((panel) => !home(panel)),
  ];
  return {
    columns: { left: filled("left"), centre: filled("centre"), right: filled("right") },
    folded: panelsIn(stored.folded),
    widths: sizes(stored.widths, ["left", "right"], WIDTHS),
    heights: sizes(stored.heights, PANELS, HEIGHTS),
  };
}

function fields(data: unknown): Record<string, unknown> {
  return typeof data === "object" ? { ...data } : {};
}

function panelsIn(data: unknown): PanelId[] {
  return Array.isArray(data) ? [...new Set(data)].filter((one) => PANELS.includes(one)) : [];
}

function sizes<Key extends string>(data: unknown, keys: readonly Key[], range: typeof WIDTHS) {
  const sound: Partial<Record<Key, number>> = {};
  for (const key of keys) {
    const size = fields(data)[key];
    if (typeof size === "number") sound[key] = within(range, size);
  }
  return sound;
}
