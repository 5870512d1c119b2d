"""What attacks become as Z-Moves and as Max Moves."""

from dataclasses import dataclass

from games.pokerpg.engine.dex.tables import Table


@dataclass(frozen=True, slots=True)
class Powers:
    z: int
    max: int


@dataclass(frozen=True, slots=True)
class BlowNames:
    z: str
    max: str


#: By move. Every attack is here but Struggle.
POWERS = Table("empowered_powers", Powers)
#: By type.
BLOW_NAMES = Table("empowered_names", BlowNames)
