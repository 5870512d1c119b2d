// The forms of quests, key items, dons, chapters, factions and endings.
import type { ComponentChildren } from "preact";
import { freshId } from "../../draft/edits";
import { Mover } from "../../parts/Line";
import { itemIcon, Picture } from "../../parts/Picker";
import { text } from "../../text";
import { SpotField } from "../map/SpotPicker";
import { useStory } from "../story/Story";
import type { Sheet } from "../story/sheets";
import { formText, lineText, seedText } from "../text";
import { WhenFields } from "./grammar";
import { Drop, optionsOf, Pick, Press, Switch, Text, Whole } from "./inputs";
import { rowsOf } from "./lists";
import { fieldsOf, type RowProps, TalkField } from "./row";

interface EntriesProps<Entry> {
  entries: Entry[];
  /** `typing` names the text being typed into, if that is the change. */
  onChange: (entries: Entry[], typing?: string) => void;
  nameOf: (n: number) => string;
  more?: (entry: Entry, set: (entry: Entry) => void) => ComponentChildren;
}

function Entries<Entry extends { text: string }>(props: EntriesProps<Entry>) {
  const { entries, onChange, nameOf, more } = props;
  return entries.map((entry, at) => (
    <div key={at} class="entry">
      <Text
        isLong
        label={nameOf(at + 1)}
        value={entry.text}
        onChange={(typed) => onChange(entries.with(at, { ...entry, text: typed }), nameOf(at + 1))}
      />
      <div class="buttons">
        <Mover name={nameOf(at + 1)} items={entries} index={at} onChange={onChange} />
        <Drop
          label={text.remove(nameOf(at + 1))}
          onClick={() => onChange(entries.toSpliced(at, 1))}
        />
      </div>
      {more?.(entry, (changed) => onChange(entries.with(at, changed)))}
    </div>
  ));
}

interface EpilogueProps {
  table: "quests" | "endings";
  id: string;
  entries: Sheet<"endings">["epilogue"];
}

function Epilogue({ table, id, entries }: EpilogueProps) {
  const story = useStory();
  const set = (epilogue: typeof entries, typing?: string) =>
    story.change(table, id, { epilogue }, typing);
  return (
    <fieldset class="group">
      <legend>{story.labelOf(table, "epilogue")}</legend>
      <Entries
        entries={entries}
        onChange={set}
        nameOf={formText.paragraph}
        more={(entry, setEntry) => (
          <WhenFields
            label={lineText.onlyWhen}
            value={entry.when}
            onChange={(when) => setEntry({ ...entry, when })}
          />
        )}
      />
      <Press
        label={formText.addParagraph}
        onClick={() => set([...entries, { text: "", when: [] }])}
      />
    </fieldset>
  );
}

export function QuestForm(row: RowProps<"quests">) {
  const story = useStory();
  const field = fieldsOf(story, "quests", row);
  const { stages, epilogue } = row.sheet;
  const setStages = (to: typeof stages, typing?: string) =>
    story.change("quests", row.id, { stages: to }, typing);
  const addStage = () => {
    const id = freshId("etapa", (each) => stages.some((stage) => stage.id === each));
    setStages([...stages, { id, text: seedText.stage }]);
  };
  return (
    <>
      <div class="group fields">
        <Text {...field("name")} />
        <Pick {...field("chapter")} options={rowsOf(story, "chapters")} />
        <Switch {...field("main")} />
        <Switch {...field("secret")} />
      </div>
      <fieldset class="group">
        <legend>{field("stages").label}</legend>
        <p class="help">{formText.stagesHelp}</p>
        <Entries entries={stages} onChange={setStages} nameOf={formText.stage} />
        <Press label={formText.addStage} onClick={addStage} />
      </fieldset>
      <div class="group">
        <Text isLong {...field("done")} />
        <Text isLong {...field("failed")} />
        <WhenFields {...field("fails_when")} />
      </div>
      <Epilogue table="quests" id={row.id} entries={epilogue} />
    </>
  );
}

export function KeyItemForm(row: RowProps<"key_items">) {
  const story = useStory();
  const field = fieldsOf(story, "key_items", row);
  return (
    <div class="group">
      <Text {...field("name")} />
      <Text isLong {...field("text")} />
      <div class="phrase">
        <Pick
          {...field("icon")}
          options={optionsOf(story.workspace.value.items)}
          blank={text.none}
        />
        {row.sheet.icon && <Picture of={itemIcon(row.sheet.icon)} />}
      </div>
    </div>
  );
}

const FACTORS = ["damage", "against_ruin", "damage_taken", "encounters"] as const;

export function DonForm(row: RowProps<"dons">) {
  const field = fieldsOf(useStory(), "dons", row);
  return (
    <div class="group">
      <Text {...field("name")} />
      <Text isLong {...field("text")} />
      <div class="fields">
        {FACTORS.map(field).map(({ label, value, onChange }) => (
          <Whole
            key={label}
            label={formText.percent(label)}
            value={Math.round(value * 100)}
            onChange={(percent) => onChange(percent / 100)}
          />
        ))}
      </div>
      <p class="help">{formText.percentHelp}</p>
      <Switch {...field("reveals")} />
    </div>
  );
}

export function ChapterForm(row: RowProps<"chapters">) {
  const field = fieldsOf(useStory(), "chapters", row);
  const number = row.sheet.number ?? 1;
  return (
    <div class="group">
      <Text {...field("name")} />
      <div class="fields">
        <Whole {...field("number")} value={number} />
        <Whole {...field("route")} value={row.sheet.route ?? number} />
      </div>
      <Text isLong {...field("summary")} />
      <SpotField {...field("start")} blank={text.none} />
      <TalkField {...field("opening")} owner={`${row.id}.opening`} />
    </div>
  );
}

export function FactionForm(row: RowProps<"factions">) {
  const story = useStory();
  const field = fieldsOf(story, "factions", row);
  const types = field("types");
  return (
    <>
      <div class="group">
        <Text {...field("name")} />
        <Text isLong {...field("text")} />
      </div>
      <fieldset class="group">
        <legend>{types.label}</legend>
        <div class="options">
          {Object.entries(story.workspace.value.types).map(([type, label]) => (
            <Switch
              key={type}
              label={label}
              value={types.value.includes(type)}
              onChange={(isOn) =>
                types.onChange(
                  isOn ? [...types.value, type] : types.value.filter((t) => t !== type),
                )
              }
            />
          ))}
        </div>
      </fieldset>
    </>
  );
}

export function EndingForm(row: RowProps<"endings">) {
  const field = fieldsOf(useStory(), "endings", row);
  return (
    <>
      <div class="group">
        <Text {...field("name")} />
        <Text isLong {...field("text")} />
      </div>
      <Epilogue table="endings" id={row.id} entries={row.sheet.epilogue} />
    </>
  );
}
