// Both sides of a battle, with whatever is upon the field.
import { BossSigns } from "../bosses/BossSigns";
import { Climate, climateOf } from "../effects/Climate";
import { Herald } from "../effects/Herald";
import { useQuake } from "../effects/useMotion";
import { HunterChip, HunterFigure } from "../hunters/Hunter";
import { usePlayback } from "../playback/context";
import { fieldText } from "../text/field";
import { battleText } from "../text/journey";
import type { FieldTag, HunterView, Scene, SideView } from "../views";
import { FieldChips } from "./Explain";
import { Figure } from "./Figure";
import { Plate } from "./Plate";

export function fieldTags({ weather, terrain, conditions }: Scene): FieldTag[] {
  return [weather, terrain, ...conditions].filter((tag) => tag !== null);
}

interface BattleSceneProps {
  scene: Scene;
  title?: string;
  hunter?: HunterView | null;
}

export function BattleScene({ scene, title, hunter }: BattleSceneProps) {
  const crowd = Math.max(scene.ours.fielded.length, scene.theirs.fielded.length);
  const ground = useQuake();
  const picture = (
    <section
      ref={ground}
      class="battle-scene"
      aria-label={title ?? battleText.scene}
      data-crowd={crowd > 2 ? "many" : crowd}
    >
      <Climate ids={climateOf(scene)} />
      <div class="field-tags chips">
        <FieldChips title={fieldText.field} tags={fieldTags(scene)} />
      </div>
      <Side name="theirs" side={scene.theirs} hunter={hunter} />
      <Side name="ours" side={scene.ours} />
      <Herald />
    </section>
  );
  return (
    <>
      {picture}
      {scene.boss && <BossSigns boss={scene.boss} />}
    </>
  );
}

interface SideProps {
  name: "ours" | "theirs";
  side: SideView;
  hunter?: HunterView | null;
}

function Side({ name, side, hunter }: SideProps) {
  const { gone } = usePlayback().stage.value;
  return (
    <section
      class={`side side-${name}`}
      aria-label={battleText[name]}
      style={{ "--count": side.fielded.length }}
    >
      <div class="figures">
        {hunter && <HunterFigure hunter={hunter} />}
        {side.fielded.map((one) => (
          <Figure key={one.uid} pokemon={one} facing={name === "ours" ? "back" : "front"} />
        ))}
      </div>
      <div class="plates">
        {side.fielded.map((fighter) => (
          <Plate key={fighter.uid} pokemon={fighter} isGone={gone.includes(fighter.uid)} />
        ))}
        <div class="chips">
          {hunter && <HunterChip hunter={hunter} />}
          {side.reserves > 0 && <span class="chip">{battleText.reserves(side.reserves)}</span>}
          <FieldChips title={battleText[name]} tags={side.conditions} />
        </div>
      </div>
    </section>
  );
}
