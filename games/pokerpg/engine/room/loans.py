"""Borrowing a journey, writing to it, and giving it back."""

from copy import deepcopy
from dataclasses import replace

from games.pokerpg.engine.journey.commands import (
    ChallengeAlpha,
    ChallengeLegendaries,
    Command,
    Explore,
    VisitCentre,
)
from games.pokerpg.engine.journey.friends.state import Order
from games.pokerpg.engine.journey.lending.changes import GiveBack, Lend, Opponent, RoomChange
from games.pokerpg.engine.journey.lending.swapping import tradable
from games.pokerpg.engine.journey.modes import Fainting
from games.pokerpg.engine.journey.offers import refusal_of
from games.pokerpg.engine.journey.rules.centre import centre_price
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.journey.viewing.questions import question_view
from games.pokerpg.engine.journey.weekly.changes import BossPrize
from games.pokerpg.engine.journey.weekly.presence import BOSS_MODES, may_meet_bosses
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.keeper import Kept
from games.pokerpg.engine.room.state import Loan, Member, Roster
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.beats import Evolves
from games.pokerpg.engine.views.room import Source

_SEEKS: dict[Opponent, Command] = {
    Opponent.WILDS: Explore(),
    Opponent.ALPHA: ChallengeAlpha(),
    Opponent.LEGENDARIES: ChallengeLegendaries(),
}


def lending_refusal(journey: Journey) -> str | None:
    if journey.result:
        return words.JOURNEY_OVER
    if journey.daily or journey.mode is Mode.SAGA:
        return words.JOURNEY_APART
    if journey.lent_to:
        return words.in_another_room(journey.lent_to)
    return words.JOURNEY_BUSY if journey.encounter else None


def as_if_home(now: Situation) -> Situation:
    """To ask what the journey's own rules would say, were it not lent."""
    return Situation(replace(now.journey, lent_to=None), now.content)


def borrow(table: Table, member: Member, journey: str) -> None:
    table.keeper.write(journey, Lend(room=table.room.code))
    _take_stock(table, member, journey)


def deliver(table: Table, member: Member, change: RoomChange | BossPrize) -> None:
    """Writes to the member's journey, and tells them what came of it."""
    if member.loan is None:
        return
    beats = table.keeper.write(member.loan.journey, change)
    member.report.extend(beat.line for beat in beats if beat.line)
    del member.report[: -limits.REPORT_LINES]
    shows = [beat for beat in beats if isinstance(beat.cue, Evolves)]
    table.beats.setdefault(member.seat, []).extend(shows)
    _take_stock(table, member, member.loan.journey)


def put_away(table: Table, member: Member) -> None:
    """The member is left with nothing brought."""
    if member.loan:
        table.keeper.write(member.loan.journey, GiveBack())
    member.roster, member.is_ready = None, False
    drop_trade(table, member)


def drop_trade(table: Table, member: Member) -> None:
    if trade := table.room.trade_of(member.seat):
        table.room.trades.remove(trade)


def _take_stock(table: Table, member: Member, journey: str) -> None:
    kept = table.keeper.read(journey)
    is_lent = kept is not None and kept.now.journey.lent_to is not None
    member.roster = _roster(journey, kept) if kept and is_lent else None
    member.is_ready = member.is_ready and is_lent
    drop_trade(table, member)


def _roster(journey_id: str, kept: Kept) -> Roster:
    now = as_if_home(kept.now)
    journey = now.journey
    present = [each for each in journey.party if journey.order_of(each) is not Order.REST]
    loan = Loan(
        journey=journey_id,
        counts=kept.counts,
        is_fainting_final=now.mode.fainting is Fainting.FINAL,
        money=journey.money,
        centre_price=centre_price(now),
        centre_refusal=refusal_of(now, VisitCentre()),
        question=question_view(now) if journey.questions else None,
        route_name=now.route.name,
        biome=now.route.biome,
        opponents={opponent: refusal_of(now, seek) for opponent, seek in _SEEKS.items()},
        has_friends=bool(tradable(journey)),
        meets_bosses=journey.mode in BOSS_MODES,
        boss_generation=now.region.generation if may_meet_bosses(now) else None,
    )
    return Roster(
        source=Source.JOURNEY,
        pokemon=deepcopy(present),
        bag=dict(journey.bag),
        gimmicks=journey.standing.gimmicks,
        loan=loan,
    )
