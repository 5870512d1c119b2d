// What appears on and around a figure for one cue. Whatever a colour tells, a word or a sign does too.
import { useLayoutEffect, useRef } from "preact/hooks";
import { ItemPicture } from "../parts/Sprite";
import { signed } from "../text/common";
import { companyText } from "../text/company";
import { battleText } from "../text/journey";
import { effectText as text } from "../text/playback";
import type { Cue, CueOf } from "../views";
import { Particles } from "./Particles";
import { reachOf } from "./useMotion";

export function Reaction({ cue }: { cue: Cue }) {
  switch (cue.kind) {
    case "acts":
      if (cue.is_attack) return cue.makes_contact ? null : <Volley cue={cue} />;
      return (
        <span class="effect" data-type={cue.type}>
          <span class="ring" />
        </span>
      );
    case "hp":
      return cue.change < 0 ? <Hit cue={cue} /> : cue.change > 0 ? <Heal cue={cue} /> : null;
    case "avoids":
      return (
        <span class="effect effect-avoid">
          {cue.how === "blocks" && <span class="shield" />}
          <span class="popup">{text.avoids[cue.how]}</span>
        </span>
      );
    case "falters":
      return (
        <span class="effect effect-avoid">
          <span class="popup">…</span>
        </span>
      );
    case "triggers":
      return (
        <span class="effect effect-gold">
          <span class="ring" />
          <span class="callout">✦ {cue.label}</span>
        </span>
      );
    case "status":
      return (
        <span class={cue.status ? "effect" : "effect effect-heal"} data-status={cue.status?.id}>
          <span class="tint" />
          <Particles path="rise" />
          {cue.status && <span class="popup">{cue.status.label}</span>}
        </span>
      );
    case "condition":
      return cue.is_on ? (
        <span class="effect effect-avoid">
          <span class="popup">{cue.tag.label}</span>
        </span>
      ) : null;
    case "stage":
      return cue.change === 0 ? null : <Shift cue={cue} />;
    case "xp":
      return cue.is_level_up ? (
        <span class="effect effect-gold">
          <span class="pillar" />
          <span class="tint" />
          <Particles path="rise" />
        </span>
      ) : null;
    case "spectacle":
      return (
        <span class="effect effect-spectacle" data-show={cue.show} data-type={cue.type}>
          <span class="cocoon" />
          <span class="tint" />
          <Particles path={cue.show === "break" ? "burst" : "gather"} count={12} />
        </span>
      );
    case "snack":
      return (
        <span class="effect effect-snack">
          <ItemPicture id={cue.item} />
          <span class="popup">{cue.is_liked ? "♥" : "…"}</span>
        </span>
      );
    case "guard":
      return cue.guard.value === 0 ? (
        <span class="effect effect-gold">
          <Particles path="burst" />
          <span class="popup">{companyText.ruin}!</span>
        </span>
      ) : null;
    default:
      return null;
  }
}

function Hit({ cue }: { cue: CueOf<"hp"> }) {
  const { type, matchup, is_critical, change } = cue;
  return (
    <span class="effect effect-hit" data-type={type} data-matchup={matchup}>
      <span class="tint" />
      {type && <span class="impact" />}
      {type && <Particles path="typed" count={matchup === "weak" ? 4 : 8} />}
      <span class="popup">
        {is_critical && <small class="critical">{text.critical}</small>}
        {signed(change)}
        {(matchup === "strong" || matchup === "weak") && <small>{text[matchup]}</small>}
      </span>
    </span>
  );
}

function Heal({ cue }: { cue: CueOf<"hp"> }) {
  return (
    <span class="effect effect-heal">
      <span class="tint" />
      <Particles path="rise" />
      <span class="popup">{signed(cue.change)}</span>
    </span>
  );
}

function Shift({ cue }: { cue: CueOf<"stage"> }) {
  const isRise = cue.change > 0;
  return (
    <span class={`effect ${isRise ? "effect-rise" : "effect-fall"}`}>
      <span class="tint" />
      <Particles path={isRise ? "rise" : "fall"} count={6} />
      <span class="popup">{battleText.stage(cue.stage.label, cue.change)}</span>
    </span>
  );
}

/** An attack that flies to its target. */
function Volley({ cue }: { cue: CueOf<"acts"> }) {
  const volley = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const body = volley.current?.closest<HTMLElement>(".figure-body");
    if (!body) return;
    const { x, y } = reachOf(body, cue.target);
    // A giant's body is scaled, and all that it holds.
    const scale = body.getBoundingClientRect().width / body.offsetWidth || 1;
    volley.current?.style.setProperty("--reach", `${x / scale}px ${y / scale}px`);
  }, [cue]);
  return (
    <span ref={volley} class="effect" data-type={cue.type}>
      <Particles path="volley" count={5} />
    </span>
  );
}
