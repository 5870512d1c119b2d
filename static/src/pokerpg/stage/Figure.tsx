// A Pokémon standing on the stage, reacting to the cues about it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { ThrownBall } from "../hunters/Ball";
import { type Facing, ItemPicture, Sprite, spriteUrl } from "../parts/Sprite";
import { usePlayback } from "../playback/context";
import { prefersStillness } from "../playback/pace";
import type { Shown } from "../playback/stage";
import { signed } from "../text/common";
import { companyText } from "../text/company";
import { battleText } from "../text/journey";
import type { Cue, Look, Tag } from "../views";
import { motionFor } from "./motions";

const SPARKS = [0, 1, 2, 3, 4, 5, 6, 7];

interface FigureProps {
  uid: number;
  look: Look;
  status: Tag | null;
  facing: Facing;
  isBoss?: boolean;
  isGiant?: boolean;
  teraType?: string;
  isGone?: boolean;
  /** Keeps to the still pixel art, which goes with the Saga's map. */
  isClassic?: boolean;
}

export function Figure(props: FigureProps) {
  const { uid, look, status, facing, isBoss, isGiant, teraType, isGone } = props;
  const player = usePlayback();
  const own = player.cues.value.filter(({ cue }) => "uid" in cue && cue.uid === uid);
  const ball = player.stage.value.balls[uid];
  const body = useMotion(own.at(-1), facing === "back" ? 1 : -1);

  return (
    <div
      class="figure"
      aria-hidden="true"
      data-status={status?.id}
      data-boss={isBoss || undefined}
      data-giant={isGiant || undefined}
      data-type={teraType}
      data-ball={ball?.step}
      data-gone={isGone || undefined}
      style={{ "--picture": `url("${spriteUrl(look, facing, !props.isClassic)}")` }}
    >
      <div class="figure-body" ref={body}>
        <Sprite look={look} facing={facing} isAlive={!props.isClassic} />
        {teraType && <span class="tera-crown" />}
        {look.is_shiny && <Sparks kind="shiny" />}
        {own.map(({ id, cue }) => (
          <Effect key={id} cue={cue} />
        ))}
      </div>
      {ball && <ThrownBall key={own.findLast(({ cue }) => cue.kind === "ball")?.id} {...ball} />}
    </div>
  );
}

function useMotion(shown: Shown | undefined, forward: 1 | -1) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const motion = shown && !prefersStillness() && motionFor(shown.cue, forward);
    if (motion) body.current?.animate(motion.frames, { duration: motion.ms, easing: "ease-out" });
  }, [shown, forward]);
  return body;
}

function Effect({ cue }: { cue: Cue }) {
  if (cue.kind === "hp" && cue.change !== 0) {
    const kind = cue.change > 0 ? "heal" : "hit";
    return (
      <span class={`effect effect-${kind}`} data-type={cue.type} data-matchup={cue.matchup}>
        <span class="tint" />
        <Sparks kind={kind} />
        <span class="popup">{signed(cue.change)}</span>
      </span>
    );
  }
  if (cue.kind === "snack") {
    return (
      <span class="effect effect-snack">
        <ItemPicture id={cue.item} />
        <span class="popup">{cue.is_liked ? "♥" : "…"}</span>
      </span>
    );
  }
  if (cue.kind === "guard" && cue.guard.value === 0) {
    return (
      <span class="effect effect-fall">
        <Sparks kind="hit" />
        <span class="popup">{companyText.ruin}!</span>
      </span>
    );
  }
  if (cue.kind === "stage") {
    return (
      <span class={`effect ${cue.change > 0 ? "effect-rise" : "effect-fall"}`}>
        <span class="tint" />
        <span class="popup">{battleText.stage(cue.stage.label, cue.change)}</span>
      </span>
    );
  }
  return null;
}

function Sparks({ kind }: { kind: string }) {
  return (
    <span class={`sparks sparks-${kind}`}>
      {SPARKS.map((index) => (
        <i key={index} style={{ "--index": index }} />
      ))}
    </span>
  );
}
