"""The views between fights: the host's choices, one's own journey, and a trade."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from games.pokerpg.engine.bosses.viewing import boss_card
from games.pokerpg.engine.journey.commands import VisitCentre
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.room.commands import (
    CancelTrade,
    Configure,
    ConfirmTrade,
    JoinSquad,
    PickForTrade,
    RoomSettings,
    RunErrand,
    SetReady,
    StartFight,
)
from games.pokerpg.engine.room.modes import FORMATS
from games.pokerpg.engine.room.state import Loan, Roster, Trade, Trader
from games.pokerpg.engine.room.viewing.viewer import Viewer
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.room import (
    LoanView,
    LobbyView,
    OwnPick,
    RoomOffer,
    SettingOption,
    SettingRow,
    TradeOption,
    TradeSide,
    TradeView,
)

T = TypeVar("T")


def lobby_view(viewer: Viewer) -> LobbyView:
    me, boss = viewer.me, viewer.mode.boss(viewer.table)
    squads = words.SQUADS if viewer.mode.has_squads and not me.is_spectator else {}
    return LobbyView(
        boss=boss_card(boss, viewer.table.content) if boss else None,
        picks=_picks(me.roster) if viewer.mode.has_shop else None,
        settings=_settings(viewer),
        sources=list(viewer.mode.sources),
        squads=[
            SettingOption(
                offer=viewer.offer(label, JoinSquad(squad=squad)), is_current=squad is me.squad
            )
            for squad, label in squads.items()
        ],
        loan=_loan(me.loan) if me.loan else None,
        ready=viewer.offer(
            words.NOT_READY if me.is_ready else words.READY, SetReady(is_ready=not me.is_ready)
        ),
        start=viewer.offer(words.START, StartFight()),
    )


def _settings(viewer: Viewer) -> list[SettingRow]:
    now, mode = viewer.room.settings, viewer.mode

    def row(title: str, tags: Mapping[T, Tag], chosen: Callable[[T], RoomSettings]) -> SettingRow:
        current = next((tag for value, tag in tags.items() if chosen(value) == now), None)
        options = [
            SettingOption(
                offer=viewer.offer(tag.label, Configure(settings=chosen(value))),
                is_current=tag is current,
            )
            for value, tag in tags.items()
        ]
        return SettingRow(title=title, note=current.description if current else "", options=options)

    modes = {key: each.tag for key, each in FORMATS.items()}
    rows = [
        row(words.MODE, modes, lambda value: replace(now, mode=value)),
        row(words.OPPONENT, mode.opponents, lambda value: replace(now, opponent=value)),
        row(
            words.SIZE, words.SIZES if mode.has_size else {}, lambda value: replace(now, size=value)
        ),
        row(words.BALANCE, mode.balances, lambda value: replace(now, is_balanced=value)),
        row(words.ACCESS, words.PUBLICITY, lambda value: replace(now, is_public=value)),
    ]
    return [each for each in rows if each.options]


def _picks(roster: Roster | None) -> list[OwnPick]:
    if roster is None:
        return []
    return [
        OwnPick(famer=famer, item=roster.gear.get(pokemon.uid))
        for famer, pokemon in zip(roster.famers, roster.pokemon, strict=True)
    ]


def _loan(loan: Loan) -> LoanView:
    visit = RunErrand(errand=VisitCentre())
    return LoanView(
        journey=loan.journey,
        money=loan.money,
        centre=RoomOffer(words.centre(loan.centre_price), visit, loan.centre_refusal),
        question=loan.question,
    )


def trade_view(viewer: Viewer, trade: Trade) -> TradeView:
    mine, theirs = trade.sides(viewer.me.seat)

    def side(trader: Trader) -> TradeSide:
        return TradeSide(
            name=viewer.room.member(trader.seat).name,
            pick=next((card for card in trader.friends if card.uid == trader.pick), None),
            evolves_into=trader.evolves_into,
            has_confirmed=trader.has_confirmed,
        )

    return TradeView(
        mine=side(mine),
        theirs=side(theirs),
        options=[
            TradeOption(card=card, offer=viewer.offer(card.name, PickForTrade(uid=card.uid)))
            for card in mine.friends
        ],
        confirm=viewer.offer(words.CONFIRM_TRADE, ConfirmTrade(terms=trade.terms)),
        cancel=viewer.offer(words.CANCEL_TRADE, CancelTrade()),
    )
