"""Changes that are about to happen, as effects see them. None outlives a turn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.hooks.effect import Cause
    from games.pokerpg.engine.battle.state.fighter import Fighter
    from games.pokerpg.engine.battle.state.move_use import Hit
    from games.pokerpg.engine.dex.moves import Staged
    from games.pokerpg.engine.pokemon import Status


@dataclass(slots=True)
class Change:
    target: Fighter
    cause: Cause
    source: Fighter | None

    @property
    def is_from_foe(self) -> bool:
        return self.source is not None and self.source.side is not self.target.side

    @property
    def is_from_another(self) -> bool:
        return self.source is not None and self.source is not self.target


@dataclass(slots=True)
class HpChange(Change):
    amount: int
    #: Set where the HP is lost to a move's strike.
    hit: Hit | None = None


@dataclass(slots=True)
class Affliction(Change):
    status: Status


@dataclass(slots=True)
class StageChange(Change):
    stages: dict[Staged, int]


@dataclass(slots=True)
class Faint(Change):
    pass
