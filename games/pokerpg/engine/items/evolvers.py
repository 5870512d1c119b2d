"""Items that make a Pokémon evolve."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.pokerpg.engine.evolution.paths import paths_of, ready_evolutions
from games.pokerpg.engine.items.usable import Usable
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.evolving import candidate, offer_evolution
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import evolution_needs, item_words, refusals
from games.pokerpg.engine.pokemon import Pokemon


def evolution_refusal(now: Situation, pokemon: Pokemon, trigger: str | None) -> str | None:
    """Says what the nearest of its evolutions with this trigger still lacks."""
    paths = [path for path in paths_of(pokemon.species_id) if path.trigger == trigger]
    if not paths:
        return item_words.does_not_evolve(pokemon.name) if trigger else item_words.NO_EVOLUTION
    if pokemon.is_fainted:
        return refusals.NOT_FOR_THE_FAINTED
    subject = candidate(now, pokemon)
    if ready_evolutions(subject, trigger):
        return None
    nearest = min(paths, key=lambda path: (path.is_barred(subject), len(path.missing(subject))))
    return evolution_needs.still_missing(
        [need.wording(subject) for need in nearest.missing(subject)]
    )


def served_by(now: Situation, item_id: str, among: Iterable[Pokemon]) -> list[Pokemon]:
    """Who could evolve with this item, now or some day."""
    return [
        pokemon
        for pokemon in among
        if any(
            item_id in path.items and not path.is_barred(candidate(now, pokemon))
            for path in paths_of(pokemon.species_id)
        )
    ]


@dataclass(frozen=True, slots=True)
class Evolver(Usable):
    item: str
    asks_first = True

    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        if now.journey.encounter:
            return refusals.NOT_IN_BATTLE
        return evolution_refusal(now, target, self.item)

    def use(self, game: Game, target: Pokemon) -> None:
        offer_evolution(game, target, self.item)
