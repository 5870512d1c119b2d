"""What a player's counters add up to."""

from accounts.models import Player
from games.pokerpg.engine.career.counters import Mark, Measure
from games.pokerpg.engine.career.standing import Career, standing_from
from games.pokerpg.engine.journey.setup import Mode, Standing


def career_of(player: Player) -> Career:
    career: dict[Mode, dict[Mark, int]] = {}
    columns = ("mode", "measure", "subject", "total")
    for mode, measure, subject, total in player.counters.order_by("pk").values_list(*columns):
        career.setdefault(Mode(mode), {})[Mark(Measure(measure), subject)] = total
    return career


def standing_of(player: Player | None) -> Standing:
    return standing_from(career_of(player) if player else {})
