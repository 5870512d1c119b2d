"""What the server tells a journey about the weekly boss, as the attempt belongs to the account."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class BossNews:
    kind: Literal["boss_news"] = "boss_news"
    week: int
    #: When the next attempt may start, in Unix seconds. None if it may now.
    ready_at: int | None
    is_prize_taken: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class BossPrize:
    """This journey's win was the account's first of the week."""

    kind: Literal["boss_prize"] = "boss_prize"
    boss: str


BossChange = BossNews | BossPrize
