// A Pokémon standing on the stage, reacting to the cues about it.
import { useState } from "preact/hooks";
import { type Ailing, Auras } from "../effects/Auras";
import { motionFor } from "../effects/motions";
import { Particles } from "../effects/Particles";
import { Reaction } from "../effects/Reaction";
import { reachOf, useMotion, useReshaping } from "../effects/useMotion";
import { ThrownBall } from "../hunters/Ball";
import { type Facing, Sprite, spriteUrl } from "../parts/Sprite";
import { useAct } from "../playback/actor";
import { usePlayback } from "../playback/context";
import type { Cue, FighterView } from "../views";
import "../effects/figure.css";
import "../effects/reactions.css";

interface FigureProps {
  /** One at rest on its route has only the first few of these. */
  pokemon: Pick<FighterView, "uid" | "look"> &
    Ailing &
    Partial<Pick<FighterView, "is_boss" | "is_giant" | "tera">>;
  facing: Facing;
  /** Keeps to the still pixel art, which goes with the Saga's map. */
  isClassic?: boolean;
}

export function Figure({ pokemon, facing, isClassic }: FigureProps) {
  const { uid, look, status, stages, conditions, is_boss, is_giant, tera } = pokemon;
  const { cues, stage, isPlaying } = usePlayback();
  // What was shown before it came, such as the fight that a route follows, is over.
  const [since] = useState(cues.value.at(-1)?.id ?? -1);
  const concerns = (cue: Cue) =>
    cue.kind === "decided" ? cue.has_won === (facing === "back") : "uid" in cue && cue.uid === uid;
  const own = cues.value.filter(({ id, cue }) => id > since && concerns(cue));
  const ball = stage.value.balls[uid];
  const isReacting = isPlaying.value && own.some((each) => cues.value.slice(-2).includes(each));
  const act = useAct(uid);
  const body = useMotion<HTMLDivElement>(own.at(-1), (cue, element) =>
    motionFor(cue, reachOf(element, cue.kind === "acts" ? cue.target : null)),
  );
  useReshaping(body, `${look.species} ${tera?.id}`);

  return (
    <div
      class="figure"
      aria-hidden="true"
      data-uid={uid}
      data-facing={facing}
      data-status={status?.id}
      data-conditions={conditions?.map(({ tag }) => tag.id).join(" ")}
      data-reacting={isReacting || undefined}
      data-boss={is_boss || undefined}
      data-giant={is_giant || undefined}
      data-type={tera?.id}
      data-ball={ball?.step}
      data-gone={stage.value.gone.includes(uid) || undefined}
      style={{ "--picture": `url("${spriteUrl(look, facing, !isClassic)}")` }}
    >
      <div class="figure-body" ref={body}>
        <Sprite look={look} facing={facing} isAlive={!isClassic} />
        {tera && <span class="tera-crown" />}
        {look.is_shiny && <Particles path="twinkle" count={5} />}
        <Auras status={status} stages={stages} conditions={conditions} />
        {own.map(({ id, cue }) => (
          <Reaction key={id} cue={cue} />
        ))}
      </div>
      {act?.label && (
        <span key={act.label} class="deed" data-type={act.type ?? "normal"}>
          {act.label}
        </span>
      )}
      {ball && <ThrownBall key={own.findLast(({ cue }) => cue.kind === "ball")?.id} {...ball} />}
    </div>
  );
}
