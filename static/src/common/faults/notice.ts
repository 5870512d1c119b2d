// A notice of a fault in plain DOM, for a page whose own drawing may have stopped.
import type { Scene } from "../reports/scene";
import { describeError, isNotLoaded, onUncaught } from "./kinds";
import { reportFault } from "./report";
import { faultText } from "./text";

export function announceFaults(crashed: string, scene: () => Scene): void {
  onUncaught((error) => {
    const told = isNotLoaded(error) ? faultText.notLoaded : crashed;
    showFault(told, { ...scene(), error: describeError(error) });
  });
}

/** A fault that repeats on every frame is shown once, or its buttons could never be pressed. */
export function showFault(told: string, scene: Scene): void {
  if (document.querySelector(".fault-notice")) return;
  const notice = document.createElement("dialog");
  const say = (tag: string, text: string) =>
    Object.assign(notice.appendChild(document.createElement(tag)), { textContent: text });
  const offer = (label: string, act: () => void) => {
    const button = say("button", label);
    button.className = "button";
    button.addEventListener("click", act);
    return button;
  };

  say("p", told);
  const outcome = say("small", faultText.attached);
  outcome.role = "status";
  const reload = offer(faultText.reload, () => location.reload());
  const report = offer(faultText.report, async () => {
    reload.focus();
    report.remove();
    outcome.textContent = faultText.sending;
    outcome.textContent = await reportFault(told, scene);
  });
  offer(faultText.close, () => notice.close());

  Object.assign(notice, { className: "fault-notice", role: "alertdialog", ariaLabel: told });
  // What is pressed here is no shortcut of the game's.
  notice.addEventListener("keydown", (event) => event.stopPropagation());
  notice.addEventListener("close", () => notice.remove());
  document.body.appendChild(notice).showModal();
  report.focus();
}
