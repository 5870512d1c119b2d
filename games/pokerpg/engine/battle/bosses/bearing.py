"""How a boss stands at one moment, for the screen."""

from dataclasses import dataclass

from games.pokerpg.engine.battle.events import Event
from games.pokerpg.engine.dex.types import Type


@dataclass(slots=True, kw_only=True)
class Bearing:
    """Each mechanic fills in its part. Turns count the one about to be played."""

    phase: int = 0
    armour: int = 0
    full_armour: int = 0
    exposed_turns: int = 0
    weak_type: Type | None = None
    weak_turns: int = 0
    charged_move: str = ""
    #: 0 while it is charged.
    charges_in: int = 0
    charge_damage: int = 0
    charge_limit: int = 0
    is_staggered: bool = False
    is_shielded: bool = False
    negated_type: Type | None = None
    is_reversed: bool = False
    reverse_turns: int = 0
    adapted_to: Type | None = None
    drain_percent: int = 0
    regeneration_percent: int = 0
    slow_turns: int = 0


@dataclass(slots=True)
class BearingChanged(Event):
    bearing: Bearing
