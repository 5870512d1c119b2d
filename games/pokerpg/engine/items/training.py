"""Items that change what a Pokémon was born with, has trained or knows."""

from abc import abstractmethod
from functools import cache

from games.pokerpg.engine.births import moves_learned
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stat, Stats
from games.pokerpg.engine.items import events as item_events
from games.pokerpg.engine.items.usable import Usable
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.questions import LearnWhichMove, TakeWhichAbility
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Stream
from games.pokerpg.engine.narration.journey import item_words, refusals
from games.pokerpg.engine.pokemon import MAX_IV, PERFECT_IVS, Pokemon

HEART_SCALE = "heartscale"
TECHNICAL_DISC = "technicaldisc"
ABILITY_CAPSULE = "abilitycapsule"


def lessons(item_id: str, pokemon: Pokemon) -> list[str]:
    """The moves that a Heart Scale or a Disc could teach it."""
    moves = (
        moves_learned(pokemon.species, range(pokemon.level + 1))
        if item_id == HEART_SCALE
        else _disc_moves(pokemon.species_id)
    )
    return [move for move in moves if not pokemon.knows(move)]


@cache
def _disc_moves(species_id: str) -> list[str]:
    species = SPECIES[species_id]
    inherited = [move for stage in species.lineage for move in stage.learnset.egg]
    by_level = {move for _, move in species.learnset.by_level}
    return sorted({*species.learnset.taught, *inherited} - by_level)


def other_abilities(pokemon: Pokemon) -> list[str]:
    abilities = dict.fromkeys(pokemon.species.all_abilities)
    return [ability for ability in abilities if ability != pokemon.ability]


class Training(Usable):
    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        return refusals.NOT_IN_BATTLE if now.journey.encounter else self.futility(target)

    @abstractmethod
    def futility(self, target: Pokemon) -> str | None:
        """Why it would change nothing, if so."""


class FreshStartMochi(Training):
    def futility(self, target: Pokemon) -> str | None:
        return None if any(target.evs) else item_words.NO_EVS

    def use(self, game: Game, target: Pokemon) -> None:
        with target.keeping_damage():
            target.evs = Stats()
        game.emit(item_events.ForgotTraining(target.uid))


class BottleCap(Training):
    def futility(self, target: Pokemon) -> str | None:
        return item_words.PERFECT_ALREADY if target.ivs == PERFECT_IVS else None

    def use(self, game: Game, target: Pokemon) -> None:
        ivs = dict(zip(Stat, target.ivs, strict=True))
        stat = game.dice(Stream.LOOT).pick([stat for stat, iv in ivs.items() if iv < MAX_IV])
        with target.keeping_damage():
            target.ivs = Stats(*(ivs | {stat: MAX_IV}).values())
        game.emit(item_events.PerfectedIv(target.uid, stat))


class AbilityCapsule(Training):
    asks_first = True

    def futility(self, target: Pokemon) -> str | None:
        return None if other_abilities(target) else item_words.ONLY_ONE_ABILITY

    def use(self, game: Game, target: Pokemon) -> None:
        game.journey.questions.append(TakeWhichAbility(uid=target.uid))


class MoveTutor(Training):
    asks_first = True

    def __init__(self, item: str, when_futile: str) -> None:
        self.item = item
        self.when_futile = when_futile

    def futility(self, target: Pokemon) -> str | None:
        return None if lessons(self.item, target) else self.when_futile

    def use(self, game: Game, target: Pokemon) -> None:
        game.journey.questions.append(LearnWhichMove(uid=target.uid, item=self.item))
