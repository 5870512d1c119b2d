"""The hook through which a game says what a pack would do to those playing now."""

from collections.abc import Callable

from games.packs.editions import Edition

#: (live, candidate) → a sentence for staff, or None if the game is not touched.
Forecast = Callable[[Edition, Edition], str | None]

_forecasts: list[Forecast] = []


def register(forecast: Forecast) -> None:
    """Call from `AppConfig.ready`."""
    _forecasts.append(forecast)


def impact_of(live: Edition, candidate: Edition) -> list[str]:
    """For a candidate that passes the checks."""
    if live.unreadable_sections():
        return []
    return [sentence for forecast in _forecasts if (sentence := forecast(live, candidate))]
