// A conversation's branches, as the engine reads them. Each box leads to its line.
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../../common/api/client";
import type { Schemas } from "../../draft/edits";
import { dataOf, wordsFor } from "../../draft/requests";
import type { RowProps } from "../forms/row";
import { address, linkTo } from "../story/address";
import { linePhrase } from "../story/phrases";
import { useStory } from "../story/Story";
import { type Line, lineAt, type Path } from "../story/sheets";
import { lineText } from "../text";
import { layOut } from "./layout";

const TYPING_PAUSE_MS = 300;
const BOX = { width: 148, height: 62 };
const PITCH = { x: 162, y: 96 };
const MARGIN = 24;

/** Preact adds no unit to a number. */
const inPixels = (lengths: Record<string, number>) =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));

interface Box {
  paths: Path[];
  ways: { to: number; turn: string }[];
  isLast: boolean;
}

/** A menu is drawn as its answers alone, and the end as a mark on whatever leads to it. */
function boxesOf(knots: Schemas["GraphKnot"][]): Box[] {
  const boxes: Box[] = [];
  const made = new Map<number, number[]>();
  const add = (paths: Path[]) => {
    const box: Box = { paths, ways: [], isLast: false };
    return [box, boxes.push(box) - 1] as const;
  };
  const link = (box: Box, to: number, turn: string) => {
    if (to) box.ways.push(...enter(to).map((next) => ({ to: next, turn })));
    else if (lineText.turns[turn]) box.ways.push({ to: add([])[1], turn });
    else box.isLast = true;
  };
  const enter = (id: number): number[] => {
    const knot = knots.find((each) => each.id === id);
    if (!knot || made.has(id)) return made.get(id) ?? [];
    const answers = knot.ways.flatMap(({ path }) => (path ? [path] : []));
    const lead = answers.length ? knot.paths.slice(0, -1) : knot.paths;
    const head = lead.length || !boxes.length ? add(lead) : null;
    const replies = answers.map((path) => add([path]));
    made.set(id, head ? [head[1]] : replies.map(([, at]) => at));
    if (head) {
      head[0].ways = replies.map(([, to]) => ({ to, turn: "next" }));
      head[0].isLast = !knot.ways.length;
    }
    knot.ways.forEach(({ to, turn }, n) => {
      const [from] = replies[n] ?? head ?? [];
      if (from) link(from, to, turn);
    });
    return made.get(id) ?? [];
  };
  if (knots[0]) enter(knots[0].id);
  return boxes;
}

export function Graph({ id, sheet }: RowProps<"conversations">) {
  const story = useStory();
  const [drawn, setDrawn] = useState<{ lines: Line[]; boxes: Box[] } | null>(null);
  useEffect(() => {
    let isCurrent = true;
    const draw = () =>
      dataOf(api.POST("/api/editor/saga/graph", { body: sheet })).then(
        (knots) => isCurrent && setDrawn({ lines: sheet.lines, boxes: boxesOf(knots) }),
        wordsFor,
      );
    const timer = setTimeout(draw, drawn ? TYPING_PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [sheet]);

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const find = (what: string) => frame.current?.querySelector<HTMLElement>(what);
    const box = find("[aria-current=true]") ?? find(".graph-box");
    if (!box || !frame.current) return;
    const { clientWidth, clientHeight } = frame.current;
    frame.current.scrollTo(
      box.offsetLeft - (clientWidth - BOX.width) / 2,
      box.offsetTop - (clientHeight - BOX.height) / 2,
    );
  }, [!drawn, address.value.detail]);

  const { lines = [], boxes = [] } = drawn ?? {};
  const spots = layOut(boxes.map(({ ways }) => ways.map(({ to }) => to))).map((spot) => ({
    x: MARGIN + spot.column * PITCH.x,
    y: MARGIN / 2 + spot.row * PITCH.y,
  }));
  const width = Math.max(0, ...spots.map(({ x }) => x)) + BOX.width + 2 * MARGIN;
  const height = Math.max(0, ...spots.map(({ y }) => y)) + BOX.height + MARGIN;
  return (
    <section class="group graph" aria-label={lineText.graph}>
      <h3>{lineText.graph}</h3>
      <div ref={frame} class="graph-scroll">
        <div class="graph-sheet" style={inPixels({ width, height })}>
          <svg width={width} height={height} aria-hidden="true">
            <marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" orient="auto">
              <path d="M0 0l8 4-8 4z" />
            </marker>
            {boxes.flatMap(({ ways }, from) =>
              ways.map(({ to, turn }, n) => (
                <Arrow key={`${from} ${n}`} from={spots[from]} to={spots[to]} turn={turn} />
              )),
            )}
          </svg>
          {boxes.map(({ paths, ways, isLast }, at) => {
            const within = paths.flatMap((path) => lineAt(lines, path) ?? []);
            const last = within.at(-1);
            const isFork = ways.some(({ turn }) => lineText.turns[turn]);
            const shown = (isFork && last) || within.find(({ kind }) => kind !== "else");
            const target = (isFork ? paths.at(-1) : paths[0]) ?? [];
            const [lead, rest] = shown ? linePhrase(story, shown) : [];
            return (
              <a
                key={at}
                class="graph-box"
                href={linkTo("conversations", id, target.join("."))}
                data-kind={shown?.kind ?? "stop"}
                aria-current={paths.some((path) => path.join(".") === address.value.detail)}
                title={within.map((line) => linePhrase(story, line).join(" ")).join("\n")}
                style={inPixels({ left: spots[at]?.x ?? 0, top: spots[at]?.y ?? 0, ...BOX })}
              >
                <span>
                  {shown?.kind === "answer" ? rest : <b>{lead}</b>}{" "}
                  {shown?.kind === "answer" ? <b>{lead}</b> : rest}
                  {!shown && (ways.length ? lineText.choice : lineText.end)}
                </span>
                <small>
                  {within.length > 1 && lineText.rest(within.length - 1)} {isLast && lineText.end}
                </small>
              </a>
            );
          })}
        </div>
      </div>
    </section>
  );
}

type Corner = { x: number; y: number } | undefined;

/** One that skips rows, or goes back up, keeps to the gap at the side of the boxes. */
function Arrow({ from, to, turn }: { from: Corner; to: Corner; turn: string }) {
  if (!from || !to) return null;
  const [x1, y1] = [from.x + BOX.width / 2, from.y + BOX.height];
  const [x2, y2] = [to.x + BOX.width / 2, to.y];
  const isBack = to.y <= from.y;
  const gap = (PITCH.y - BOX.height) / 2;
  const side = from.x + (isBack || to.x < from.x ? -7 : BOX.width + 7);
  const curve = `C${x1} ${y1 + gap} ${x2} ${y2 - gap} ${x2} ${y2}`;
  const detour = `v${gap / 2}H${side}V${y2 - gap}H${x2}V${y2}`;
  const isNext = to.y - from.y === PITCH.y;
  return (
    <g data-back={isBack}>
      <path d={`M${x1} ${y1}${isNext ? curve : detour}`} marker-end="url(#tip)" />
      <text x={isNext ? (x1 + x2) / 2 : side} y={y1 + gap + 3}>
        {lineText.turns[turn]}
      </text>
    </g>
  );
}
