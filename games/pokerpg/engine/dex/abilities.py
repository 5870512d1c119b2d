"""The abilities' names and flags. What they do is in `battle.abilities`."""

from dataclasses import dataclass

from games.pokerpg.engine.dex.tables import Table


@dataclass(frozen=True, slots=True)
class AbilityEntry:
    id: str
    name: str
    #: Showdown's: breakable, cantsuppress, notrace, failskillswap, notransform and so on.
    flags: frozenset[str]


ABILITIES = Table("abilities", AbilityEntry)
