// A Pokémon's moves, each with its facts and the arrows that reorder it.
import { MoveArrows } from "../parts/MoveArrows";
import { MoveFacts, MoveHeading } from "../parts/MoveFacts";
import type { Sheet } from "../views";
import "./sheet.css";

export function MoveList({ sheet: { moves, swaps } }: { sheet: Sheet }) {
  return (
    <ul class="move-list">
      {moves.map((move, position) => (
        <li key={move.id}>
          <details class="fold">
            <summary>
              <MoveHeading move={move} />
            </summary>
            <MoveFacts move={move} />
          </details>
          <MoveArrows name={move.name} position={position} swaps={swaps} />
        </li>
      ))}
    </ul>
  );
}
