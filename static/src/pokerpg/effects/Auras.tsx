// What stays on a figure for as long as a status, a condition or a changed stat lasts.
import type { FighterView } from "../views";
import { Particles } from "./Particles";

export type Ailing = Pick<FighterView, "status"> &
  Partial<Pick<FighterView, "stages" | "conditions">>;

export function Auras({ status, stages = [], conditions = [] }: Ailing) {
  const has = (id: string) => conditions.some(({ tag }) => tag.id === id);
  return (
    <>
      {status && (
        <span class="aura" data-status={status.id}>
          <span class="tint" />
          <Particles path="drift" count={3} />
        </span>
      )}
      {stages.some(({ stage }) => stage > 0) && <Aura kind="effect-rise" />}
      {stages.some(({ stage }) => stage < 0) && <Aura kind="effect-fall" />}
      {has("attract") && <Aura kind="aura-love" />}
      {has("confusion") && (
        <span class="aura effect-gold">
          <Particles path="orbit" count={3} />
        </span>
      )}
    </>
  );
}

function Aura({ kind }: { kind: string }) {
  return (
    <span class={`aura ${kind}`}>
      <Particles path="drift" count={2} />
    </span>
  );
}
