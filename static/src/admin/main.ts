// The admin's own styles, and sprites in its species pickers.
import "./admin.css";
import "./frame.css";
import "./phone-lists.css";
import "./publishing.css";
import "./sidebar.css";
import "./sought-field";
import "./triage.css";
import "./editing.css";

interface SpeciesOption {
  text: string;
  /** Set on a search result. */
  icon?: string;
  /** Set on what the page came with. */
  element?: HTMLOptionElement;
}

interface Select2 {
  defaults: { set(name: string, draw: (option: SpeciesOption) => Node | string): void };
}

declare const django: { jQuery?: { fn: { select2?: Select2 } } } | undefined;

function withSprite(option: SpeciesOption): Node | string {
  const icon = option.icon ?? option.element?.dataset.icon;
  if (!icon) return option.text;
  const label = Object.assign(document.createElement("span"), { className: "sprites" });
  label.append(Object.assign(new Image(), { src: icon, alt: "" }), option.text);
  return label;
}

// A module runs before jQuery's ready event, which is when Django builds the pickers.
const select2 = typeof django === "undefined" ? undefined : django.jQuery?.fn.select2;
select2?.defaults.set("templateResult", withSprite);
select2?.defaults.set("templateSelection", withSprite);
