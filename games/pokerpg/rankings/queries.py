"""A board as its reader sees it, in three queries whatever its size."""

from dataclasses import dataclass
from datetime import datetime

from accounts.cards import PlayerCard, card_of
from accounts.models import Player
from games.pokerpg.careers.models import FinishedJourney
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.journey import Result
from games.pokerpg.rankings import boards, tallies
from games.pokerpg.rankings.models import Best, Tally

LISTED = 50


@dataclass(frozen=True, slots=True, kw_only=True)
class RunCard:
    """What others may see of a finished journey."""

    species_name: str
    look: Look
    level: int
    mode: str
    region_name: str
    result: Result
    score: int
    finished_at: datetime
    #: Replay proved that it was legal, not that it was unrehearsed.
    played_offline: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Placing:
    #: Equal scores share one, and the earlier is listed first.
    position: int
    player: PlayerCard
    run: RunCard
    is_mine: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Board:
    top: list[Placing]
    mine: Placing | None
    players: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RankedSpecies:
    id: str
    name: str
    players: int


def board_for(reader: Player | None, board: str) -> Board:
    bests = Best.objects.filter(board=board).select_related("player", "journey")
    top: list[Placing] = []
    for place, best in enumerate(bests.order_by("-score", "finished_at", "player")[:LISTED], 1):
        is_tied = top and top[-1].run.score == best.score
        top.append(_placing(best, top[-1].position if is_tied else place, reader))
    own = next(iter(bests.filter(player=reader)), None) if reader else None
    count = tallies.count(board, own.score if own else tallies.ROOT)
    mine = _placing(own, count.above + 1, reader) if own else None
    return Board(top=top, mine=mine, players=count.in_all)


def ranked_species() -> list[RankedSpecies]:
    roots = Tally.objects.filter(node=tallies.ROOT, players__gt=0)
    rows = roots.filter(board__startswith=boards.SPECIES_PREFIX).values_list("board", "players")
    counts = {board.removeprefix(boards.SPECIES_PREFIX): players for board, players in rows}
    ranked = [RankedSpecies(id=key, name=SPECIES[key].name, players=counts[key]) for key in counts]
    return sorted(ranked, key=lambda species: species.name)


def run_card(journey: FinishedJourney) -> RunCard:
    return RunCard(
        species_name=SPECIES[journey.form].name,
        look=journey.look,
        level=journey.level,
        mode=labels.MODES[Mode(journey.mode)].label,
        region_name=journey.region_name,
        result=Result(journey.result),
        score=journey.score,
        finished_at=journey.finished_at,
        played_offline=journey.played_offline,
    )


def _placing(best: Best, position: int, reader: Player | None) -> Placing:
    return Placing(
        position=position,
        player=card_of(best.player),
        run=run_card(best.journey),
        is_mine=best.player == reader,
    )
