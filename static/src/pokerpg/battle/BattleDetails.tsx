// Explains each move, and everything that is in effect on the field.
import { Dialog } from "../parts/Dialog";
import { MoveFacts, MoveHeading } from "../parts/MoveFacts";
import { fieldTags } from "../stage/BattleScene";
import type { BattleView, Scene, Tag } from "../views";
import { ForecastLabel } from "./MoveKey";

function inEffect(scene: Scene): Tag[] {
  const sides = [scene.ours, scene.theirs];
  const tags = [
    ...[...fieldTags(scene), ...sides.flatMap((side) => side.conditions)].map(({ tag }) => tag),
    ...sides.flatMap((side) => side.fielded).flatMap((one) => [one.status, ...one.conditions]),
  ].filter((tag) => tag !== null);
  return [...new Map(tags.map((tag) => [tag.id, tag])).values()];
}

export function BattleDetails({ battle, onClose }: { battle: BattleView; onClose: () => void }) {
  return (
    <Dialog title={battle.title} onClose={onClose}>
      {battle.moves.map(({ move, aims }) => (
        <div key={move.id} class="move-note" data-type={move.type}>
          <MoveHeading move={move} />
          <MoveFacts move={move} />
          {aims.map(
            ({ target, target_name, forecast }) =>
              forecast && (
                <span key={target}>
                  <ForecastLabel forecast={forecast} /> {target_name}
                </span>
              ),
          )}
        </div>
      ))}
      {inEffect(battle.scene).map(({ id, label, description }) => (
        <p key={id}>
          <strong>{label}</strong> <span class="soft">{description}</span>
        </p>
      ))}
    </Dialog>
  );
}
