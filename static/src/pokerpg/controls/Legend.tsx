// Names a controller's buttons along the foot of the screen, while it is the one in use.
import { render } from "preact";
import { controlsText as text } from "../text/playback";

const HINTS = [
  ["✚", text.move, "move"],
  ["A", text.confirm, "confirm"],
  ["B", text.back, "back"],
  ["X", text.details, "details"],
  ["Y", text.bag, "bag"],
  ["RB", text.speed, "speed"],
  ["Start", text.menu, "menu"],
];

export function showLegend(): void {
  if (document.querySelector(".pad-legend")) return;
  const legend = document.body.appendChild(document.createElement("div"));
  legend.className = "pad-legend always-dark";
  legend.ariaHidden = "true";
  render(
    HINTS.map(([button, action, hint]) => (
      <span key={hint} data-hint={hint}>
        <kbd>{button}</kbd> {action}
      </span>
    )),
    legend,
  );
}
