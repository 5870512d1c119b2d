"""Moves that work only at the right moment, or for the right Pokémon."""

from collections.abc import Callable

from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.bouncing import was_bounced
from games.pokerpg.engine.battle.moves.sleep import is_asleep
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import Move


def needs(*ids: str, that: Callable[[MoveUse], object], foreseeable: bool = True) -> None:
    @move(*ids)
    class Demanding(MoveRule):
        is_foreseeable = foreseeable

        def fails(self, use: MoveUse) -> bool:
            return not that(use)


def only_affects(*ids: str, when: Callable[[Hit], bool]) -> None:
    @move(*ids)
    class Selective(MoveRule):
        def is_unaffected(self, hit: Hit) -> bool:
            return not when(hit)


def coming_attack(target: Fighter | None) -> MoveUse | None:
    """The attack that it is yet to use this turn."""
    if target is None or "mustrecharge" in target.volatiles:
        return None
    coming = target.battle.queued_move(target)
    return coming if coming and (coming.is_attack or coming.id == "mefirst") else None


def is_first_action(use: MoveUse) -> bool:
    return use.user.stint.actions <= 1


def _meets_priority(use: MoveUse) -> bool:
    coming = coming_attack(use.target)
    return coming is not None and coming.is_attack and coming.priority > 0


def _has_used_the_rest(use: MoveUse) -> bool:
    others = [known.id for known in use.user.moves if known.id != use.id]
    is_known = use.user.known(use.id) is not None
    return is_known and bool(others) and set(others) <= set(use.user.stint.moves_used)


needs("fakeout", "firstimpression", that=is_first_action)
needs("suckerpunch", "thunderclap", that=lambda use: coming_attack(use.target))
needs("upperhand", that=_meets_priority, foreseeable=False)
needs("lastresort", that=_has_used_the_rest)
needs("darkvoid", that=lambda use: use.user.species.base == "darkrai" or was_bounced(use))
needs("hyperspacefury", that=lambda use: use.user.species_id == "hoopaunbound")
needs("poltergeist", that=lambda use: use.target and use.target.item)

only_affects("dreameater", when=lambda hit: is_asleep(hit.target))
only_affects("synchronoise", when=lambda hit: not set(hit.user.types).isdisjoint(hit.target.types))


@move("gigatonhammer", "bloodmoon")
class NotTwiceRunning(MoveRule):
    def is_forbidden(self, fighter: Fighter, move: Move) -> bool:
        return fighter.stint.last_move == move.id
