// Explains each move, and everything that is in effect on the field.

import { Fragment } from "preact";
import { Dialog } from "../parts/Dialog";
import { MoveArrows } from "../parts/MoveArrows";
import { MoveFacts, MoveHeading } from "../parts/MoveFacts";
import { fieldTags } from "../stage/BattleScene";
import { fieldNotes, fighterNotes, type Note, Notes } from "../stage/Explain";
import { bossText } from "../text/bosses";
import { fieldText } from "../text/field";
import { battleText } from "../text/journey";
import type { BattleView, Offer, Scene } from "../views";
import { ForecastLabel } from "./MoveKey";

function inEffect(scene: Scene): [string, Note[]][] {
  const fighters = [...scene.ours.fielded, ...scene.theirs.fielded];
  const groups: [string, Note[]][] = [
    [fieldText.field, fieldNotes(fieldTags(scene))],
    [bossText.mechanics, scene.boss?.mechanics.map((tag) => ({ tag })) ?? []],
    [battleText.ours, fieldNotes(scene.ours.conditions)],
    [battleText.theirs, fieldNotes(scene.theirs.conditions)],
    ...fighters.map((one): [string, Note[]] => [one.name, fighterNotes(one)]),
  ];
  return groups.filter(([, notes]) => notes.length > 0);
}

interface DetailsProps {
  battle: Pick<BattleView, "title" | "scene" | "moves"> & {
    /** Where there is no sheet on which to reorder the moves. */
    swaps?: Offer[];
  };
  onClose: () => void;
}

export function BattleDetails({ battle, onClose }: DetailsProps) {
  return (
    <Dialog name={battleText.details} title={battle.title} onClose={onClose}>
      <BattleNotes battle={battle} />
    </Dialog>
  );
}

export function BattleNotes({ battle }: Pick<DetailsProps, "battle">) {
  return (
    <>
      {battle.moves.map(({ move, aims }, position) => (
        <div key={move.id} class="move-note" data-type={move.type}>
          <div class="move-note-head">
            <MoveHeading move={move} />
            <MoveArrows name={move.name} position={position} swaps={battle.swaps ?? []} />
          </div>
          <MoveFacts move={move} />
          {aims.map(
            ({ target, target_name, forecast }) =>
              forecast && (
                <span key={target}>
                  <ForecastLabel forecast={forecast} hasDamage /> {target_name}
                </span>
              ),
          )}
        </div>
      ))}
      {inEffect(battle.scene).map(([title, notes], index) => (
        <Fragment key={index}>
          <h3>{title}</h3>
          <Notes notes={notes} />
        </Fragment>
      ))}
    </>
  );
}
