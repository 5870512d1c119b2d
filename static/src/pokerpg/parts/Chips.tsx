// The small labels that follow a Pokémon's name.
import { pokemonText } from "../text/pokemon";
import type { Gender, Look, Tag } from "../views";

export function TypeChips({ types }: { types: readonly Tag[] }) {
  return (
    <>
      {types.map(({ id, label }) => (
        <span key={id} class="chip chip-type" data-type={id}>
          {label}
        </span>
      ))}
    </>
  );
}

export function StatusChip({ status }: { status: Tag | null }) {
  return (
    status && (
      <span class="chip chip-status" data-status={status.id}>
        {status.label}
      </span>
    )
  );
}

export function Marks({ gender, look }: { gender: Gender; look: Look }) {
  return (
    <>
      {gender !== "N" && (
        <span class="mark" data-gender={gender} role="img" aria-label={pokemonText.gender[gender]}>
          {gender === "M" ? "♂" : "♀"}
        </span>
      )}
      {look.is_shiny && (
        <span class="mark mark-shiny" role="img" aria-label={pokemonText.shiny}>
          ✦
        </span>
      )}
    </>
  );
}
