// A move's figures and description, wherever one is explained.
import { pokemonText } from "../text/pokemon";
import type { MoveView } from "../views";

export function MoveHeading({ move }: { move: MoveView }) {
  return (
    <span class="move-heading">
      <strong>{move.name}</strong>
      <span class="chip chip-type" data-type={move.type}>
        {move.type_label}
      </span>
      <span class="soft">{pokemonText.pp(move.pp)}</span>
    </span>
  );
}

export function MoveFacts({ move }: { move: MoveView }) {
  return (
    <span class="move-facts">
      <span class="chips">
        <span class="chip">{move.category_label}</span>
        {move.power !== null && <span class="chip">{pokemonText.power(move.power)}</span>}
        <span class="chip">{pokemonText.accuracy(move.accuracy)}</span>
      </span>
      <span>{move.description}</span>
    </span>
  );
}
