"""Trading an ally for another player's. Any change to the terms undoes both confirmations."""

from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.friends.courting import highest_friend_level
from games.pokerpg.engine.journey.lending.changes import Swap
from games.pokerpg.engine.journey.lending.swapping import tradable, trade_evolution
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.viewing.sheet import look_of
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.narration.journey.labels import nature_tag
from games.pokerpg.engine.narration.names import ability_tag, type_tag
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.room.commands import CancelTrade, ConfirmTrade, PickForTrade, ProposeTrade
from games.pokerpg.engine.room.loans import deliver, drop_trade
from games.pokerpg.engine.room.rule import Rule, rule
from games.pokerpg.engine.room.rules.company import other_refusal
from games.pokerpg.engine.room.state import Member, Trade, Trader
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.room import TradeCard


@rule(ProposeTrade)
class ProposingTrade(Rule[ProposeTrade]):
    def refusal(self, table: Table, member: Member, command: ProposeTrade) -> str | None:
        if reason := other_refusal(table, member, command.seat):
            return reason
        room = table.room
        loans = [loan for loan in (member.loan, room.member(command.seat).loan) if loan]
        if len(loans) < 2:
            return words.TRADE_NEEDS_JOURNEYS
        if not all(loan.counts for loan in loans):
            return words.TRADE_UNCOUNTED
        if not all(loan.has_friends for loan in loans):
            return words.TRADE_NEEDS_FRIENDS
        if any(loan.question for loan in loans):
            return words.TRADE_WAITS
        is_busy = room.trade_of(member.seat) or room.trade_of(command.seat)
        return words.ALREADY_TRADING if is_busy else None

    def perform(self, table: Table, member: Member, command: ProposeTrade) -> None:
        traders = [_trader(table, seat) for seat in (member.seat, command.seat)]
        table.room.trades.append(Trade(traders=traders, terms=table.room.take_serial()))


@rule(PickForTrade)
class PickingForTrade(Rule[PickForTrade]):
    def refusal(self, table: Table, member: Member, command: PickForTrade) -> str | None:
        trade = table.room.trade_of(member.seat)
        if trade is None:
            return words.NO_TRADE
        mine, theirs = trade.sides(member.seat)
        card = next((each for each in mine.friends if each.uid == command.uid), None)
        if card is None:
            return words.NOT_TRADABLE
        if card.level > theirs.highest_level:
            return words.too_strong_to_trade(card.name, theirs.highest_level)
        return None

    def perform(self, table: Table, member: Member, command: PickForTrade) -> None:
        trade = table.room.trade_of(member.seat)
        assert trade
        mine, theirs = trade.sides(member.seat)
        item = _friend(table, mine.seat, command.uid).item
        if item and item not in _journey(table, theirs.seat).content.item_by_id:
            raise Refusal(words.STRANGE_ITEM)
        mine.pick, trade.terms = command.uid, table.room.take_serial()
        for giver, taker in ((mine, theirs), (theirs, mine)):
            giver.has_confirmed = False
            giver.evolves_into = _evolution(table, giver, taker)


@rule(ConfirmTrade)
class ConfirmingTrade(Rule[ConfirmTrade]):
    def refusal(self, table: Table, member: Member, command: ConfirmTrade) -> str | None:
        trade = table.room.trade_of(member.seat)
        if trade is None:
            return words.NO_TRADE
        if any(trader.pick is None for trader in trade.traders):
            return words.TRADE_UNPICKED
        if command.terms != trade.terms:
            return words.TRADE_CHANGED
        return words.TRADE_CONFIRMED if trade.sides(member.seat)[0].has_confirmed else None

    def perform(self, table: Table, member: Member, command: ConfirmTrade) -> None:
        trade = table.room.trade_of(member.seat)
        assert trade
        mine, theirs = trade.sides(member.seat)
        if not theirs.has_confirmed:
            mine.has_confirmed = True
            return
        partner = table.room.member(theirs.seat)
        given, taken = (_friend(table, each.seat, each.pick) for each in (mine, theirs))
        for who, out, arrival, other in (
            (member, given, taken, partner),
            (partner, taken, given, member),
        ):
            who.verdict, who.report, who.is_ready = None, [], False
            deliver(table, who, Swap(given=out.uid, received=arrival, partner=other.name))
        table.post(words.traded(partner.name, member.name))


@rule(CancelTrade)
class CancellingTrade(Rule[CancelTrade]):
    def refusal(self, table: Table, member: Member, command: CancelTrade) -> str | None:
        return None if table.room.trade_of(member.seat) else words.NO_TRADE

    def perform(self, table: Table, member: Member, command: CancelTrade) -> None:
        drop_trade(table, member)
        table.post(words.trade_cancelled(member.name))


def _journey(table: Table, seat: int) -> Situation:
    loan = table.room.member(seat).loan
    kept = table.keeper.read(loan.journey) if loan else None
    if kept is None or not kept.counts:
        raise Refusal(words.TRADE_UNCOUNTED if kept else words.TRADE_NEEDS_JOURNEYS)
    return kept.now


def _friend(table: Table, seat: int, uid: int | None) -> Pokemon:
    return next(each for each in tradable(_journey(table, seat).journey) if each.uid == uid)


def _evolution(table: Table, giver: Trader, taker: Trader) -> str | None:
    if giver.pick is None or taker.pick is None:
        return None
    arriving, leaving = (_friend(table, each.seat, each.pick) for each in (giver, taker))
    into = trade_evolution(_journey(table, taker.seat), arriving, leaving)
    return SPECIES[into].name if into else None


def _trader(table: Table, seat: int) -> Trader:
    now = _journey(table, seat)
    friends = [_card(now, each) for each in tradable(now.journey)]
    return Trader(seat=seat, friends=friends, highest_level=highest_friend_level(now))


def _card(now: Situation, pokemon: Pokemon) -> TradeCard:
    return TradeCard(
        uid=pokemon.uid,
        name=pokemon.name,
        species_name=pokemon.species.name,
        look=look_of(pokemon),
        level=pokemon.level,
        types=[type_tag(each) for each in pokemon.species.types],
        nature=nature_tag(pokemon.nature).label,
        ability=ability_tag(pokemon.ability).label,
        item=now.item(pokemon.item).name if pokemon.item else None,
        moves=[MOVES[move.id].name for move in pokemon.moves],
    )
