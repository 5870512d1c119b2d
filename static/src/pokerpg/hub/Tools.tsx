// What is at hand on every screen: in the menu, on the title, and in a bar that has the room.
import { ReportButton } from "../reporting/ReportButton";
import { MuteButton } from "../sound/MuteButton";
import { TutorialButton } from "../tour/doors";
import "./menu.css";

export function Tools({ isInBar = false }: { isInBar?: boolean }) {
  return (
    <span class={isInBar ? "tools tools-in-bar" : "tools"}>
      <MuteButton class={isInBar ? "button quiet" : "button"} />
      <TutorialButton class={isInBar ? "button quiet" : "button"} />
      <ReportButton isInBar={isInBar} />
    </span>
  );
}
