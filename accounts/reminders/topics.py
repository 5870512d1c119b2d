"""What a game may remind its players of. Games register here, so accounts names no game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from accounts.models import Player


@dataclass(frozen=True, slots=True, kw_only=True)
class Reason:
    #: A player hears of each key once. It reaches the device, so it must hold no secret.
    key: str
    #: If it is still to come, it keeps lesser reasons from using up its day.
    due_at: datetime
    title: str
    body: str
    #: The path that a click opens.
    url: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Topic:
    name: str
    #: The lowest is the most interesting.
    rank: int
    #: For a player, and the last time that they had the game open. Best first.
    reasons: Callable[[Player, datetime], Iterable[Reason]]
    #: For what happens to everybody at once: when it last did.
    happened_at: Callable[[], datetime | None] = lambda: None


_topics: dict[str, Topic] = {}


def register(topic: Topic) -> None:
    _topics[topic.name] = topic


def all_topics() -> list[Topic]:
    return sorted(_topics.values(), key=lambda topic: topic.rank)
