"""A journey as stored: JSON data with a format number."""

from collections.abc import Callable
from typing import cast

from games.pokerpg.engine.codec import decode, encode
from games.pokerpg.engine.journey.state import Journey

Save = dict[str, object]

#: The step at index n rewrites a journey of format n + 1 as the next format.
MIGRATIONS: tuple[Callable[[Save], Save], ...] = ()


class UnreadableSaveError(ValueError):
    """Damaged, or written by a newer release."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def dump(journey: Journey) -> Save:
    return {"format": current_format(), "journey": encode(journey, Journey)}


def load(save: Save) -> Journey:
    number = save.get("format")
    if not isinstance(number, int) or not 1 <= number <= current_format():
        raise UnreadableSaveError(f"unknown save format: {number!r}")
    try:
        data = cast(Save, save["journey"])
        for migrate in MIGRATIONS[number - 1 :]:
            data = migrate(data)
        return decode(data, Journey)
    except (LookupError, TypeError, ValueError) as error:
        raise UnreadableSaveError(f"damaged save: {error}") from error
