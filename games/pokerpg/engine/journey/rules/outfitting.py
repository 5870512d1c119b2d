"""Setting a Pokémon up: what it holds, and evolving when asked."""

from collections.abc import Iterable

from games.pokerpg.engine.items import events as item_events
from games.pokerpg.engine.items.evolvers import evolution_refusal
from games.pokerpg.engine.items.holdables import HOLDABLE
from games.pokerpg.engine.journey.commands import Equip, Evolve, Unequip
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.evolving import offer_evolution
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import item_words, refusals
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.journey import Phase

AT_LEISURE = (Phase.EXPLORING, Phase.SHOPPING)


def absence(now: Situation, uid: int) -> str | None:
    is_here = any(pokemon.uid == uid for pokemon in now.journey.party)
    return None if is_here else refusals.NOT_IN_PARTY


@rule(Equip)
class Equipping(Rule[Equip]):
    phases = AT_LEISURE

    def candidates(self, now: Situation) -> Iterable[Equip]:
        return [
            Equip(item=item, target=pokemon.uid)
            for item in now.journey.bag
            if item in HOLDABLE
            for pokemon in now.journey.party
        ]

    def refusal(self, now: Situation, command: Equip) -> str | None:
        if command.item not in now.journey.bag:
            return refusals.NOT_IN_BAG
        if command.item not in HOLDABLE:
            return item_words.NOT_HOLDABLE
        if reason := absence(now, command.target):
            return reason
        is_held = now.journey.member(command.target).item == command.item
        return item_words.ALREADY_HOLDING if is_held else None

    def perform(self, game: Game, command: Equip) -> None:
        pokemon = game.journey.member(command.target)
        _put_away(game, pokemon)
        game.journey.use_up(command.item)
        pokemon.item = command.item
        game.emit(item_events.Equipped(pokemon.uid, command.item))


@rule(Unequip)
class Unequipping(Rule[Unequip]):
    phases = AT_LEISURE

    def candidates(self, now: Situation) -> Iterable[Unequip]:
        return [Unequip(target=pokemon.uid) for pokemon in now.journey.party]

    def refusal(self, now: Situation, command: Unequip) -> str | None:
        if reason := absence(now, command.target):
            return reason
        return None if now.journey.member(command.target).item else item_words.HOLDING_NOTHING

    def perform(self, game: Game, command: Unequip) -> None:
        _put_away(game, game.journey.member(command.target))


def _put_away(game: Game, pokemon: Pokemon) -> None:
    if item := pokemon.item:
        pokemon.item = None
        game.journey.stow(item)
        game.emit(item_events.Unequipped(pokemon.uid, item))


@rule(Evolve)
class Evolving(Rule[Evolve]):
    phases = AT_LEISURE

    def candidates(self, now: Situation) -> Iterable[Evolve]:
        return [Evolve(target=pokemon.uid) for pokemon in now.journey.party]

    def refusal(self, now: Situation, command: Evolve) -> str | None:
        return absence(now, command.target) or evolution_refusal(
            now, now.journey.member(command.target), trigger=None
        )

    def perform(self, game: Game, command: Evolve) -> None:
        offer_evolution(game, game.journey.member(command.target))
