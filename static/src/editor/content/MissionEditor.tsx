// The missions that hold on every map, by what they ask.
import { useState } from "preact/hooks";
import { open } from "../draft/address";
import { bench } from "../draft/Bench";
import { useDraft } from "../draft/context";
import { matches } from "../draft/edits";
import { Adder, Browser, Search } from "../parts/Browser";
import { missionText } from "../text";
import { Families } from "./Families";
import { addMission, MissionForm } from "./MissionForm";

function MissionEditor() {
  const draft = useDraft();
  const [term, setTerm] = useState("");
  const members = draft
    .entries("missions")
    .filter(([, mission]) => !mission.route)
    .map(([id, mission]) => ({
      id,
      name: mission.name,
      family: draft.choiceOf("missions", "goal", mission.goal) ?? "",
      detail: draft.preview.value.asks[id] ?? "",
    }))
    .filter((each) => matches(term, each.name, each.family));
  const add = (name: string) => open(addMission(draft, name));

  return (
    <Browser
      table="missions"
      title={missionText.title}
      action={<Adder table="missions" title={missionText.add} onName={add} />}
      form={(id) => <MissionForm id={id} />}
    >
      <Search term={term} onChange={setTerm} />
      <Families table="missions" members={members} />
    </Browser>
  );
}

export default bench("missions", MissionEditor);
