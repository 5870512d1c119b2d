// Conditions and effects, picked from lists.
import { SpotField } from "../map/SpotPicker";
import * as grammar from "../story/grammar";
import { shortened } from "../story/phrases";
import { flagsOf } from "../story/references";
import { useStory } from "../story/Story";
import { type Clause, clauseOf, type Effect, effectOf, type When } from "../story/sheets";
import { rowNames, grammarText as text, viewNames } from "../text";
import { Drop, optionsOf, Pick, Press, Switch, Whole, Word } from "./inputs";
import { grouped, rowsOf } from "./lists";

interface SubjectProps {
  among: grammar.Subject | undefined;
  value: string;
  onChange: (subject: string) => void;
  hasFactions?: boolean;
}

function SubjectField({ among, hasFactions, ...input }: SubjectProps) {
  const story = useStory();
  const { items, types } = story.workspace.value;
  const label = text.subjects[among ?? ""] ?? "";
  if (!among) return null;
  if (among === "flags") return <Word label={label} among={flagsOf(story)} {...input} />;
  if (among === "spots") return <SpotField label={label} {...input} />;
  if (among === "types") return <Pick label={label} options={optionsOf(types)} {...input} />;
  const options = [
    ...rowsOf(story, among),
    ...(among === "key_items" ? optionsOf(items, text.bag) : []),
    ...(hasFactions ? grouped(rowsOf(story, "factions"), viewNames.factions) : []),
  ];
  const blank = among === "conversations" ? text.thisTalk : undefined;
  return <Pick label={label || rowNames[among]} options={options} blank={blank} {...input} />;
}

interface StageProps {
  quest: string;
  value: string;
  onChange: (stage: string) => void;
  states: string[];
}

function StageField({ quest, states, ...input }: StageProps) {
  const stages = useStory().get("quests", quest)?.stages ?? [];
  const options = [
    ...stages.map(({ id, text }, n) => ({ value: id, label: `${n + 1}. ${shortened(text)}` })),
    ...optionsOf(text.stages).filter(({ value }) => states.includes(value)),
  ];
  return <Pick label={text.stage} options={options} {...input} />;
}

function ClauseFields({ clause, onChange }: { clause: Clause; onChange: (to: Clause) => void }) {
  const { test } = clause;
  const bind = <Name extends keyof Clause>(name: Name) => ({
    value: clause[name],
    onChange: (value: Clause[Name]) => onChange({ ...clause, [name]: value }),
  });
  const isQuest = test === "quest";
  const signs = optionsOf(isQuest ? text.stageSigns : text.signs);
  return (
    <>
      <Switch label={text.not} {...bind("is_negated")} />
      <Pick
        label={text.test}
        options={optionsOf(text.tests)}
        value={test}
        onChange={(to) => onChange(clauseOf(to as Clause["test"]))}
      />
      <SubjectField among={grammar.SUBJECT_OF_TEST[test]} {...bind("subject")} />
      {(isQuest || grammar.isCounted(test)) && (
        <Pick label={text.sign} options={signs} {...bind("sign")} />
      )}
      {grammar.isCounted(test) && <Whole label={text.amount} {...bind("amount")} />}
      {isQuest && (
        <StageField quest={clause.subject} states={Object.keys(text.stages)} {...bind("stage")} />
      )}
    </>
  );
}

interface WhenProps {
  label: string;
  value: When;
  onChange: (when: When) => void;
}

export function WhenFields({ label, value: when, onChange }: WhenProps) {
  const setGroup = (at: number, group: Clause[]) =>
    onChange(when.with(at, group).filter((each) => each.length));
  const fresh = clauseOf("flag");
  return (
    <fieldset class="when">
      <legend>{label}</legend>
      {when.map((group, at) => (
        <div key={at} class="when-group" data-joiner={at > 0 ? text.and : undefined}>
          {group.map((clause, n) => (
            <div key={n} class="phrase" data-joiner={n > 0 ? text.or : undefined}>
              <ClauseFields clause={clause} onChange={(to) => setGroup(at, group.with(n, to))} />
              <Drop label={text.removeClause} onClick={() => setGroup(at, group.toSpliced(n, 1))} />
            </div>
          ))}
          <Press label={text.addOr} look="quiet" onClick={() => setGroup(at, [...group, fresh])} />
        </div>
      ))}
      <Press
        label={when.length ? text.addAnd : text.addFirst}
        onClick={() => onChange([...when, [fresh]])}
      />
    </fieldset>
  );
}

interface EffectProps {
  effect: Effect;
  onChange: (effect: Effect) => void;
  /** Leaves out those that make no sense here. */
  without?: string[];
}

export function EffectFields({ effect, onChange, without = [] }: EffectProps) {
  const story = useStory();
  const { verb, subject } = effect;
  const firstStage = (quest: string) => story.get("quests", quest)?.stages[0]?.id ?? "";
  return (
    <>
      <Pick
        label={text.verb}
        options={optionsOf(text.verbs).filter(({ value }) => !without.includes(value))}
        value={verb}
        onChange={(to) => onChange(effectOf(to as Effect["verb"]))}
      />
      <SubjectField
        among={grammar.SUBJECT_OF_VERB[verb]}
        hasFactions={verb === "dismiss"}
        value={subject}
        onChange={(to) =>
          onChange({ ...effect, subject: to, stage: verb === "quest" ? firstStage(to) : "" })
        }
      />
      {verb === "quest" && (
        <StageField
          quest={subject}
          states={["done", "failed"]}
          value={effect.stage}
          onChange={(stage) => onChange({ ...effect, stage })}
        />
      )}
      {grammar.hasAmount(verb) && (
        <Whole
          label={text.amount}
          value={effect.amount}
          onChange={(amount) => onChange({ ...effect, amount })}
        />
      )}
    </>
  );
}
