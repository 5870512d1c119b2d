"""What can happen between a journey and the weekly boss."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.events import JourneyEvent


@dataclass(frozen=True, slots=True)
class ChallengedBoss(JourneyEvent):
    """The server claims the account's attempt for it, or refuses the command."""

    boss: str
    week: int


@dataclass(frozen=True, slots=True)
class LeftBoss(JourneyEvent):
    boss: str
    #: The week in which the fight began.
    week: int
    has_won: bool


@dataclass(frozen=True, slots=True)
class WonBossPrize(JourneyEvent):
    money: int
