"""Puts the Saga's rules in play in a battle that has just started."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import prod

from games.pokerpg.engine.battle.hooks.amounts import X1
from games.pokerpg.engine.battle.saga.callings import Calling
from games.pokerpg.engine.battle.saga.dons import Dons
from games.pokerpg.engine.battle.saga.formation import Formation
from games.pokerpg.engine.battle.saga.guard import Guards
from games.pokerpg.engine.battle.state.battle import Battle


def muster(battle: Battle, callings: Mapping[int, Calling], dons: Dons | None = None) -> None:
    formation = Formation(callings=dict(callings))
    rules = [formation, Guards(), *([dons] if dons else [])]
    battle.conditions += [battle.bring_in(each) for each in rules]
    formation.quarry = formation.greatest_threat()


def factor_of(percentages: Iterable[int]) -> int:
    return round(X1 * prod(Fraction(each, 100) for each in percentages))
