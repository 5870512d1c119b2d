// The tools, each as what a press on the map does.
import { signal } from "@preact/signals";
import { type Cell, PROPS } from "../../../saga/catalogue";
import { go, linkTo } from "../story/address";
import type { Story } from "../story/Story";
import { type Form, formOf, type Kind, type MapSheet, type Thing } from "../story/sheets";
import type { mapText } from "../text";
import { askToTest } from "../views/Rehearsal";
import type { Hand, Stroke } from "./Board";
import { doorsMovedWith, furnish, thingAt, thingsOn } from "./building";
import * as paint from "./painting";

export type Tool = keyof typeof mapText.names;

export const kit = signal({
  tool: "select" as Tool,
  terrain: ":",
  size: 1,
  group: "buildings",
  prop: "cottage",
  hasInterior: false,
  kind: "character" as Kind,
  layers: { grid: true, blocked: false, mood: false },
});

export function equip(patch: Partial<typeof kit.value>): void {
  kit.value = { ...kit.value, ...patch };
}

export const WIDE: Kind[] = ["door", "exit", "trigger"];
export const isHouse = (id: string) =>
  PROPS.get(id)?.group === "buildings" && paint.partsOf({ id, x: 0, y: 0 }, "D").length > 0;

export function handOf(
  story: Story,
  id: string,
  map: MapSheet,
  onObject: (form: Form) => void,
): Hand {
  const { tool, terrain, size, prop, hasInterior, kind } = kit.value;
  const things = thingsOn(story, id);
  /** `next` is given the map so far, and the cells crossed since it was last called. */
  const stroke = (
    start: Cell,
    next: (now: MapSheet, cell: Cell, crossed: Cell[]) => MapSheet,
    also?: (cell: Cell) => void,
  ): Stroke => {
    let [now, last] = [map, start];
    return {
      to(cell) {
        [now, last] = [next(now, cell, paint.along(last, cell)), cell];
        return { map: now, box: tool === "rectangle" ? paint.between(start, cell) : undefined };
      },
      end: () =>
        story.together(() => {
          story.put("maps", id, now);
          also?.(last);
        }),
    };
  };
  const offset = (start: Cell, cell: Cell) => ({ x: cell.x - start.x, y: cell.y - start.y });
  const carry = (start: Cell, [key, sheet]: Thing): Stroke => {
    let moved = sheet;
    return {
      to(cell) {
        const forms = sheet.forms.map((form) => {
          const cells = form.cells.map((each) => paint.shifted(each, offset(start, cell)));
          return form.cells.some((each) => paint.isSame(each, start)) ? { ...form, cells } : form;
        });
        if (forms.every(({ cells }) => cells.every((each) => paint.charAt(map, each))))
          moved = { ...sheet, forms };
        return { things: things.map((thing): Thing => (thing[0] === key ? [key, moved] : thing)) };
      },
      end() {
        go(linkTo("objects", key), true);
        story.put("objects", key, moved);
      },
    };
  };
  const hands: Record<Tool, Hand> = {
    select: {
      press(start) {
        const [thing, held] = [thingAt(things, start), paint.propAt(map, start, "")];
        if (thing) return carry(start, thing);
        if (!held) return undefined;
        return stroke(
          start,
          (_, cell) =>
            paint.isSame(start, cell)
              ? map
              : paint.withProp(
                  paint.withoutProp(map, held),
                  paint.shifted(held, offset(start, cell)),
                ),
          (cell) => {
            if (paint.isSame(start, cell)) return;
            for (const door of doorsMovedWith(things, map, held, offset(start, cell)))
              story.put("objects", ...door);
          },
        );
      },
      tap: () => go(linkTo("maps", id), true),
    },
    brush: {
      reach: (cell) => paint.tipAt(cell, size),
      press: (start) =>
        stroke(start, (now, _, crossed) =>
          paint.painted(
            now,
            crossed.flatMap((cell) => paint.tipAt(cell, size)),
            terrain,
          ),
        ),
    },
    rectangle: {
      press: (start) =>
        stroke(start, (_, cell) => paint.painted(map, paint.between(start, cell), terrain)),
    },
    bucket: {
      tap: (cell) => story.put("maps", id, paint.painted(map, paint.areaAt(map, cell), terrain)),
    },
    stamp: {
      reach: (cell) => paint.partsOf(paint.planted(prop, cell), "#D.^"),
      press: (start) =>
        stroke(
          start,
          (_, cell) => paint.withProp(map, paint.planted(prop, cell)),
          (door) => hasInterior && isHouse(prop) && furnish(story, id, prop, door),
        ),
    },
    eraser: {
      press: (start) =>
        stroke(start, (now, _, crossed) =>
          crossed.reduce((left, cell) => paint.withoutProp(left, paint.propAt(map, cell)), now),
        ),
    },
    object: {
      press(start) {
        let cells = [start];
        return {
          to(cell) {
            cells = WIDE.includes(kind) ? paint.between(start, cell) : [cell];
            return { box: cells };
          },
          end: () => onObject(formOf(kind, cells, { look: kind === "decoration" ? prop : "" })),
        };
      },
    },
    test: {
      tap: ({ x, y }) => askToTest(story, { spot: `${id}.${x},${y}` }),
    },
  };
  const sample = (cell: Cell) =>
    equip(
      tool === "stamp"
        ? { prop: paint.propAt(map, cell)?.id ?? prop }
        : { terrain: paint.charAt(map, cell) ?? terrain },
    );
  return { sample, ...hands[tool] };
}
