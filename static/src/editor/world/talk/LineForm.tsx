// The open line of a conversation.
import { useState } from "preact/hooks";
import { EffectFields, WhenFields } from "../forms/grammar";
import {
  catalogued,
  Drop,
  optionsOf,
  Pick,
  Press,
  Switch,
  Text,
  Whole,
  Word,
} from "../forms/inputs";
import { grouped, rowsOf } from "../forms/lists";
import { useStory } from "../story/Story";
import { type Foe, type Line, WILD } from "../story/sheets";
import { lineText, viewNames } from "../text";

const MOST_FOES = 6;

interface Props {
  line: Line;
  labels: string[];
  /** `typing` names the field being typed into, if that is the change. */
  onChange: (patch: Partial<Line>, typing?: string) => void;
  onEnter: () => void;
}

const roles = (...ids: string[]) => optionsOf(lineText.roles).filter((r) => ids.includes(r.value));

interface LabelNameProps {
  labels: string[];
  value: string;
  onChange: (name: string) => void;
}

/** Jumps follow a label by its name, so one that is blank or taken stays in the box alone. */
function LabelName({ labels, value, onChange }: LabelNameProps) {
  const [unusable, setUnusable] = useState<string | null>(null);
  const rename = (name: string) => {
    const isFree = name === value || (name !== "" && !labels.includes(name));
    setUnusable(isFree ? null : name);
    if (isFree) onChange(name);
  };
  return (
    <div onFocusOut={() => setUnusable(null)}>
      <Word label={lineText.name} among={[]} value={unusable ?? value} onChange={rename} />
      <p class="help" role="status">
        {unusable && lineText.nameTaken}
      </p>
    </div>
  );
}

export function LineForm({ line, labels, onChange, onEnter }: Props) {
  const story = useStory();
  const { kind, effect } = line;
  const words = { value: line.text, onChange: (text: string) => onChange({ text }, "text") };
  const cast = grouped(rowsOf(story, "characters"), viewNames.characters);
  return (
    <>
      {kind === "say" && (
        <Pick
          label={lineText.speaker}
          options={[...roles("you", "ally"), ...cast]}
          blank={lineText.narration}
          value={line.speaker}
          onChange={(speaker) => onChange({ speaker })}
        />
      )}
      {["say", "answer", "raw"].includes(kind) && (
        <Text isLong label={lineText.text} onEnter={onEnter} {...words} />
      )}
      {["answer", "if", "elif"].includes(kind) && (
        <WhenFields
          label={lineText.onlyWhen}
          value={line.when}
          onChange={(when) => onChange({ when })}
        />
      )}
      {kind === "label" && <LabelName labels={labels} {...words} />}
      {kind === "goto" && (
        <Pick
          label={lineText.name}
          options={labels.map((label) => ({ value: label, label }))}
          {...words}
        />
      )}
      {effect && (
        <div class="phrase">
          <EffectFields effect={effect} onChange={(to) => onChange({ effect: to })} />
        </div>
      )}
      {kind === "fight" && <Foes foes={line.foes} onChange={(foes) => onChange({ foes })} />}
      <p class="help">{lineText.help[kind]}</p>
      <details open={line.note !== "" || undefined}>
        <summary>{lineText.note}</summary>
        <Text
          isLong
          label={lineText.note}
          value={line.note}
          onChange={(note) => onChange({ note }, "note")}
        />
      </details>
    </>
  );
}

function Foes({ foes, onChange }: { foes: Foe[]; onChange: (foes: Foe[]) => void }) {
  const story = useStory();
  const fighters = rowsOf(story, "characters").filter(
    (c) => story.get("characters", c.value)?.look,
  );
  const species = [...story.species.values()].filter(({ id }) => !story.get("characters", id));
  const options = [
    ...roles("wild", "alpha"),
    ...grouped(fighters, viewNames.characters),
    ...catalogued(species, lineText.species),
  ];
  return (
    <>
      {foes.map((foe, at) => {
        const set = (patch: Partial<Foe>) => onChange(foes.with(at, { ...foe, ...patch }));
        const isFixed = foe.level !== null;
        return (
          <div key={at} class="phrase">
            <Pick
              label={lineText.foe}
              options={options}
              value={foe.who}
              onChange={(who) => set({ who })}
            />
            <Pick
              label={lineText.level}
              options={optionsOf(lineText.levels)}
              value={isFixed ? "fixed" : "offset"}
              onChange={(how) => set({ level: how === "fixed" ? 5 : null, offset: 0 })}
            />
            <Whole
              label={lineText.levelValue}
              value={foe.level ?? foe.offset}
              onChange={(n) => set(isFixed ? { level: Math.max(1, n) } : { offset: n })}
            />
            <Switch
              label={lineText.boss}
              value={foe.is_boss}
              onChange={(is_boss) => set({ is_boss })}
            />
            <Drop label={lineText.removeFoe} onClick={() => onChange(foes.toSpliced(at, 1))} />
          </div>
        );
      })}
      {foes.length < MOST_FOES && (
        <Press label={lineText.addFoe} onClick={() => onChange([...foes, WILD])} />
      )}
    </>
  );
}
