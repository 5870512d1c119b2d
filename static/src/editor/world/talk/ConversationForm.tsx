// A conversation as a script, of which one line at a time is open as a form.
import { useLayoutEffect, useRef } from "preact/hooks";
import { freshId } from "../../draft/edits";
import { Press } from "../forms/inputs";
import { ProblemNotes, type RowProps } from "../forms/row";
import { address, go, linkTo } from "../story/address";
import { linePhrase, shortened } from "../story/phrases";
import { useStory } from "../story/Story";
import {
  clauseOf,
  effectOf,
  everyLine,
  type Line,
  lineOf,
  type Path,
  WILD,
  withBody,
} from "../story/sheets";
import { lineText, seedText } from "../text";
import { Graph } from "./Graph";
import { LineForm } from "./LineForm";
import { LineWords } from "./LineWords";
import "./talk.css";

type Kind = Line["kind"];

const ANYWHERE: Kind[] = [
  "say",
  "answer",
  "effect",
  "if",
  "fight",
  "label",
  "goto",
  "end",
  "cancel",
];
const HOLDERS: Kind[] = ["answer", "if", "elif", "else", "won", "lost"];

/** What may be written after `previous`, inside `parent`. */
function kindsFor(parent: Line | undefined, previous: Line | undefined): Kind[] {
  if (parent?.kind === "fight") {
    return (["won", "lost"] as const).filter((kind) => parent.body.every((l) => l.kind !== kind));
  }
  const isInBranch = previous?.kind === "if" || previous?.kind === "elif";
  return isInBranch ? ["elif", "else", ...ANYWHERE] : ANYWHERE;
}

/** The changes that can be made to one conversation. Each leaves the right line open. */
function useScript({ id, sheet: { lines } }: RowProps<"conversations">) {
  const story = useStory();
  const all = [...everyLine(lines)].map(([, line]) => line);
  const labels = all.filter(({ kind }) => kind === "label").map(({ text }) => text);
  const open = (path: Path) => go(linkTo("conversations", id, path.join(".")), true);
  const write = (to: Line[], typing = "") =>
    story.change("conversations", id, { lines: to }, typing);
  const splice = (within: Line[], path: Path, count: number, ...put: Line[]) =>
    withBody(within, path.slice(0, -1), (body) => body.toSpliced(path.at(-1) ?? 0, count, ...put));
  const fresh = (kind: Kind, before?: Line): Line => {
    const speaker = before?.kind === "say" ? before.speaker : all.find((l) => l.speaker)?.speaker;
    const seeds: Partial<Record<Kind, Partial<Line>>> = {
      say: { speaker: speaker ?? "" },
      effect: { effect: effectOf("quest") },
      if: { when: [[clauseOf("flag")]] },
      elif: { when: [[clauseOf("flag")]] },
      fight: { foes: [WILD] },
      label: { text: freshId(seedText.label, (name) => labels.includes(name)) },
      goto: { text: labels[0] ?? "" },
    };
    return lineOf(kind, seeds[kind]);
  };
  return {
    id,
    labels,
    open,
    fresh,
    insert(path: Path, line: Line) {
      write(splice(lines, path, 0, line));
      open(path);
    },
    /** A label's jumps follow its name. */
    patch(path: Path, line: Line, patch: Partial<Line>, typing?: string) {
      const follow = (each: Line): Line => ({
        ...each,
        text: each.kind === "goto" && each.text === line.text ? (patch.text ?? "") : each.text,
        body: each.body.map(follow),
      });
      const isRenaming = line.kind === "label" && patch.text !== undefined;
      const isUnique = labels.filter((label) => label === line.text).length === 1;
      const changed = splice(lines, path, 1, { ...line, ...patch });
      write(isRenaming && isUnique ? changed.map(follow) : changed, typing && `${path}${typing}`);
    },
    /** `to` is its path once it has left `from`. */
    move(from: Path, to: Path, line: Line) {
      write(splice(splice(lines, from, 1), to, 0, line));
      open(to);
    },
    remove(path: Path) {
      write(splice(lines, path, 1));
      open([]);
    },
  };
}

type Script = ReturnType<typeof useScript>;

export function ConversationForm(row: RowProps<"conversations">) {
  const script = useScript(row);
  return (
    <div class="conversation">
      <div class="group">
        <Block script={script} lines={row.sheet.lines} above={[]} />
        <p class="help">{row.sheet.note}</p>
      </div>
      <Graph {...row} />
    </div>
  );
}

interface BlockProps {
  script: Script;
  lines: Line[];
  above: Path;
  parent?: Line;
}

function Block({ script, lines, above, parent }: BlockProps) {
  const story = useStory();
  const problems = story.problemsOf("conversations", script.id);
  const inside = parent && shortened(linePhrase(story, parent).join(" ").trim());
  const isNearOpenLine = `${address.value.detail}.`.startsWith(`${above.join(".")}.`);
  return (
    <ol class="script-block">
      {lines.map((line, at) => {
        const path = [...above, at];
        const key = path.join(".");
        const isHolder = HOLDERS.includes(line.kind) || line.kind === "fight";
        return (
          <li key={key}>
            {line.note && <p class="help">{line.note}</p>}
            <LineWords talk={script.id} path={path} line={line} />
            <ProblemNotes problems={problems.filter((each) => each.path?.join(".") === key)} />
            {address.value.detail === key && (
              <OpenLine {...{ script, lines, above, parent, line, at }} />
            )}
            {(isHolder || line.body.length > 0) && (
              <Block script={script} lines={line.body} above={path} parent={line} />
            )}
          </li>
        );
      })}
      {(!parent || !lines.length || isNearOpenLine) && (
        <li>
          <Adder
            label={inside === undefined ? lineText.add : lineText.addIn(inside)}
            shown={parent ? lineText.addHere : `+ ${lineText.add}`}
            kinds={kindsFor(parent, lines.at(-1))}
            onPick={(kind) =>
              script.insert([...above, lines.length], script.fresh(kind, lines.at(-1)))
            }
          />
        </li>
      )}
    </ol>
  );
}

function OpenLine(props: BlockProps & { line: Line; at: number }) {
  const { script, lines, above, parent, line, at } = props;
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const first = box.current?.querySelector<HTMLElement>(":scope > div > textarea");
    (first ?? box.current?.querySelector("select, input"))?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const [path, below, previous] = [[...above, at], [...above, at + 1], lines[at - 1]];
  const mover = (label: string, arrow: string, to: Path | false | undefined) => (
    <Press
      label={label}
      look="quiet"
      disabled={!to}
      onClick={() => to && script.move(path, to, line)}
    >
      {arrow}
    </Press>
  );
  const isFree = parent?.kind !== "fight";
  const inward = previous && HOLDERS.includes(previous.kind) && previous.body.length;
  const outward = above.length > 0 && above.with(-1, (above.at(-1) ?? 0) + 1);
  return (
    <fieldset ref={box} class="open-line" aria-label={lineText.kinds[line.kind]}>
      <LineForm
        line={line}
        labels={script.labels}
        onChange={(patch, typing) => script.patch(path, line, patch, typing)}
        onEnter={() => line.kind !== "raw" && script.insert(below, script.fresh(line.kind, line))}
      />
      <div class="line-tools">
        {mover(lineText.up, "↑", at > 0 && [...above, at - 1])}
        {mover(lineText.down, "↓", at < lines.length - 1 && below)}
        {mover(lineText.outdent, "←", isFree && outward)}
        {mover(
          lineText.indent,
          "→",
          isFree && typeof inward === "number" && [...above, at - 1, inward],
        )}
        <Adder
          label={lineText.insert}
          shown={lineText.insert}
          kinds={kindsFor(parent, line)}
          onPick={(kind) => script.insert(below, script.fresh(kind, line))}
        />
        <Press label={lineText.duplicate} look="quiet" onClick={() => script.insert(below, line)} />
        <Press label={lineText.remove} look="quiet" onClick={() => script.remove(path)} />
        <Press label={lineText.close} onClick={() => script.open([])} />
      </div>
    </fieldset>
  );
}

interface AdderProps {
  label: string;
  shown: string;
  kinds: Kind[];
  onPick: (kind: Kind) => void;
}

function Adder({ label, shown, kinds, onPick }: AdderProps) {
  if (!kinds.length) return null;
  return (
    <select
      class="field adder"
      aria-label={label}
      onChange={({ currentTarget }) => {
        const kind = currentTarget.value as Kind;
        currentTarget.value = "";
        onPick(kind);
      }}
    >
      <option value="">{shown}</option>
      {kinds.map((kind) => (
        <option key={kind} value={kind}>
          {lineText.kinds[kind]}
        </option>
      ))}
    </select>
  );
}
