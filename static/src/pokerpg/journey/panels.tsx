// A journey's five panels, and their order in a phone's single column.
import { Fragment } from "preact";
import { Bag } from "../bag/Bag";
import { AlliesPanel } from "../friends/AlliesPanel";
import { Missions } from "../missions/Missions";
import { Nest } from "../nest/Nest";
import { LogPanel } from "../panels/LogPanel";
import { Panel, type PanelId, type Panels } from "../panels/Panel";
import { SheetPanel } from "../panels/SheetPanel";
import { itemsText } from "../text/journey";
import type { JourneyView, Phase } from "../views";

const ON_THE_ROUTE: PanelId[] = ["missions", "log", "sheet", "allies", "bag"];
const ELSEWHERE: PanelId[] = ["log", "sheet", "allies", "missions", "bag"];

export function panelsOf(view: JourneyView): Panels {
  const isOn = !view.ending;
  return {
    sheet: <SheetPanel party={view.party.slice(0, 1)} stakes={view.stakes} />,
    allies: <AlliesPanel view={view}>{isOn && <Nest nest={view.nest} />}</AlliesPanel>,
    log: <LogPanel />,
    missions: isOn && <Missions missions={view.missions} />,
    bag: isOn && (
      <Panel id="bag" title={itemsText.bag}>
        <Bag divisions={view.bag} />
      </Panel>
    ),
  };
}

export function StackedPanels({ panels, phase }: { panels: Panels; phase: Phase }) {
  return (
    <>
      {(phase === "exploring" ? ON_THE_ROUTE : ELSEWHERE).map((id) => (
        <Fragment key={id}>{panels[id]}</Fragment>
      ))}
    </>
  );
}
