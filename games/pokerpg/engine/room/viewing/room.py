"""The whole view of a room for one member, and its line in the public list."""

from games.pokerpg.engine.battle.api import Fighter, Kind, name_of
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.journey.commands import Fight, Retreat, UseGimmick, UseItem
from games.pokerpg.engine.journey.viewing.sheet import look_of
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.narration.names import effect_tag, status_tag
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.commands import (
    Forfeit,
    Ignore,
    Kick,
    LeaveRoom,
    Mute,
    ProposeTrade,
    TurnOrder,
)
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.state import Contest, Member, Room
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.room.viewing.lobby import lobby_view, trade_view
from games.pokerpg.engine.room.viewing.viewer import Viewer
from games.pokerpg.engine.views.basics import Meter, Tag
from games.pokerpg.engine.views.room import (
    ChatLine,
    LineupCard,
    Listing,
    MemberView,
    OwnOrder,
    Readiness,
    RoomOffer,
    RoomView,
    TurnView,
)


def room_view(table: Table, seat: int) -> RoomView:
    viewer = Viewer(table, seat)
    room, me, contest = viewer.room, viewer.me, viewer.room.contest
    trade = room.trade_of(seat)
    is_fighting = contest is not None and contest.combatant(seat) is not None
    return RoomView(
        code=room.code,
        me=seat,
        settings=room.settings,
        title=contest.title if contest else viewer.mode.title(room),
        members=[_member(viewer, member) for member in room.members],
        lobby=None if contest else lobby_view(viewer),
        turn=_turn(viewer, contest) if contest else None,
        trade=trade_view(viewer, trade) if trade else None,
        verdict=Tag(me.verdict.value, words.VERDICTS[me.verdict]) if me.verdict else None,
        report=list(me.report),
        chat=[
            ChatLine(id=remark.id, seat=remark.seat, name=remark.name, text=remark.text)
            for remark in room.chat
            if remark.seat not in me.ignores
        ],
        chat_refusal=words.MUTED if seat in room.muted else None,
        message_length=limits.MESSAGE_LENGTH,
        leave=viewer.offer(
            words.LEAVE, LeaveRoom(), words.FORFEIT_WARNING if is_fighting else None
        ),
    )


def listing(room: Room) -> Listing:
    return Listing(
        code=room.code,
        title=format_of(room).title(room),
        host=room.member(room.host).name,
        members=Meter(len(room.members), limits.SEATS),
        is_fighting=room.contest is not None,
    )


def _member(viewer: Viewer, member: Member) -> MemberView:
    room, mode, roster = viewer.room, viewer.mode, member.roster
    is_other, is_lobby = member is not viewer.me, room.contest is None
    return MemberView(
        seat=member.seat,
        name=member.name,
        is_host=member.seat == room.host,
        is_away=member.away_since is not None,
        is_muted=member.seat in room.muted,
        readiness=_readiness(room, member),
        squad=member.squad if mode.has_squads and not member.is_spectator else None,
        lineup=_lineup(viewer, member) if is_lobby else [],
        stakes=Tag(roster.source.value, words.SOURCES[roster.source], mode.stakes(room, member))
        if roster and is_lobby
        else None,
        wins=member.wins,
        losses=member.losses,
        trade=viewer.offer(words.TRADE, ProposeTrade(seat=member.seat))
        if is_other and is_lobby
        else None,
        offers=_sanctions(viewer, member) if is_other else [],
    )


def _lineup(viewer: Viewer, member: Member) -> list[LineupCard]:
    is_open = viewer.mode.boss(viewer.table) is not None
    return [
        LineupCard(
            name=pokemon.name,
            look=look_of(pokemon),
            level=pokemon.level,
            fights_at=viewer.mode.level_of(viewer.room, member, pokemon),
            hp=Meter(pokemon.hp, pokemon.max_hp),
            status=status_tag(pokemon.status) if pokemon.status else None,
            item=effect_tag(Kind.ITEM, pokemon.item) if pokemon.item and is_open else None,
        )
        for pokemon in viewer.mode.lineup(viewer.room, member)
    ]


def _readiness(room: Room, member: Member) -> Readiness:
    contest = room.contest
    if contest is None:
        if member.is_spectator:
            return Readiness.WATCHING
        return Readiness.READY if member.is_ready else Readiness.PICKING
    combatant = contest.combatant(member.seat)
    if combatant is None:
        return Readiness.WATCHING
    if not contest.standing_of(combatant):
        return Readiness.DOWN
    return Readiness.CHOSEN if contest.has_chosen(combatant) else Readiness.THINKING


def _sanctions(viewer: Viewer, member: Member) -> list[RoomOffer]:
    seat = member.seat
    hides, mutes = seat not in viewer.me.ignores, seat not in viewer.room.muted
    offers = [viewer.offer(words.IGNORE[hides], Ignore(seat=seat, is_on=hides))]
    if viewer.me.seat == viewer.room.host:
        offers.append(viewer.offer(words.MUTE[mutes], Mute(seat=seat, is_on=mutes)))
        offers.append(viewer.offer(words.KICK, Kick(seat=seat), words.KICK_WARNING))
    return offers


def _turn(viewer: Viewer, contest: Contest) -> TurnView:
    combatant = contest.combatant(viewer.me.seat)
    own = contest.standing_of(combatant) if combatant else []
    return TurnView(
        step=viewer.room.step,
        seconds=Meter(max(0, contest.deadline - viewer.table.now), limits.TURN_SECONDS),
        orders=[
            OwnOrder(fighter.uid, _label(viewer, fighter, contest.orders[fighter.uid]))
            for fighter in own
            if fighter.uid in contest.orders
        ],
        forfeit=viewer.offer(words.FORFEIT, Forfeit(), words.FORFEIT_WARNING)
        if combatant
        else None,
    )


def _label(viewer: Viewer, fighter: Fighter, order: TurnOrder) -> str:
    def aimed(move: str, target: int | None) -> str:
        whom = None if target is None else name_of(fighter.battle, target, fighter.side)
        return words.aimed(MOVES[move].name, whom)

    match order:
        case Fight():
            return aimed(order.move, order.target)
        case UseGimmick():
            return words.as_z_move(aimed(order.variant, order.target))
        case UseItem():
            return viewer.table.content.item_by_id[order.item].name
        case Retreat():
            return words.RETREAT
