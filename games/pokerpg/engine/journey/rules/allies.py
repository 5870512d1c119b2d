"""Giving orders, and moving friends between the party, the hideout and the wild."""

from collections.abc import Iterable

from games.pokerpg.engine.journey.commands import CallFromHideout, GiveOrder, Release, SendToHideout
from games.pokerpg.engine.journey.friends import events
from games.pokerpg.engine.journey.friends.housing import HIDEOUT_SIZE, most_allies, move_out
from games.pokerpg.engine.journey.friends.state import Order
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import friends as words
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.journey import Phase


def _among(friends: list[Pokemon], uid: int | None) -> Pokemon | None:
    return next((friend for friend in friends if friend.uid == uid), None)


@rule(GiveOrder)
class GivingOrder(Rule[GiveOrder]):
    """It costs no turn."""

    phases = (Phase.EXPLORING, Phase.SHOPPING, Phase.BATTLE)

    def candidates(self, now: Situation) -> Iterable[GiveOrder]:
        return [
            GiveOrder(uid=ally.uid, order=each) for ally in now.journey.allies for each in Order
        ]

    def refusal(self, now: Situation, command: GiveOrder) -> str | None:
        ally = _among(now.journey.allies, command.uid)
        if ally is None:
            return words.NOT_AN_ALLY
        standing = now.journey.order_of(ally)
        if command.order is standing:
            return words.SAME_ORDER
        if now.journey.encounter and Order.REST in (standing, command.order):
            return words.REST_IS_SET_BETWEEN_BATTLES
        return None

    def perform(self, game: Game, command: GiveOrder) -> None:
        game.journey.orders[command.uid] = command.order
        game.emit(events.GaveOrder(command.uid, command.order))


@rule(SendToHideout)
class SendingToHideout(Rule[SendToHideout]):
    def candidates(self, now: Situation) -> Iterable[SendToHideout]:
        return [SendToHideout(uid=ally.uid) for ally in now.journey.allies]

    def refusal(self, now: Situation, command: SendToHideout) -> str | None:
        if _among(now.journey.allies, command.uid) is None:
            return words.NOT_AN_ALLY
        return words.HIDEOUT_IS_FULL if len(now.journey.hideout) >= HIDEOUT_SIZE else None

    def perform(self, game: Game, command: SendToHideout) -> None:
        _send_to_hideout(game, command.uid)


def ways_to_call(now: Situation, friend: Pokemon) -> list[CallFromHideout]:
    allies = now.journey.allies
    if len(allies) < most_allies(now.journey):
        return [CallFromHideout(uid=friend.uid)]
    return [CallFromHideout(uid=friend.uid, instead_of=ally.uid) for ally in allies]


@rule(CallFromHideout)
class CallingFromHideout(Rule[CallFromHideout]):
    def candidates(self, now: Situation) -> Iterable[CallFromHideout]:
        return [call for friend in now.journey.hideout for call in ways_to_call(now, friend)]

    def refusal(self, now: Situation, command: CallFromHideout) -> str | None:
        friend = _among(now.journey.hideout, command.uid)
        if friend is None:
            return words.NOT_IN_HIDEOUT
        if command in ways_to_call(now, friend):
            return None
        return (
            words.PARTY_IS_FULL
            if len(now.journey.allies) >= most_allies(now.journey)
            else words.NO_NEED_TO_SWAP
        )

    def perform(self, game: Game, command: CallFromHideout) -> None:
        friend = _among(game.journey.hideout, command.uid)
        assert friend
        move_out(game.journey, friend)
        if command.instead_of is not None:
            _send_to_hideout(game, command.instead_of)
        game.journey.party.append(friend)
        game.emit(events.CameFromHideout(friend.name))


def _send_to_hideout(game: Game, uid: int) -> None:
    ally = game.journey.member(uid)
    move_out(game.journey, ally)
    game.journey.hideout.append(ally)
    game.emit(events.WentToHideout(ally.name))


@rule(Release)
class Releasing(Rule[Release]):
    def candidates(self, now: Situation) -> Iterable[Release]:
        return [Release(uid=friend.uid) for friend in now.journey.allies + now.journey.hideout]

    def refusal(self, now: Situation, command: Release) -> str | None:
        return None if command in self.candidates(now) else words.NOT_AN_ALLY

    def perform(self, game: Game, command: Release) -> None:
        journey = game.journey
        friend = _among(journey.allies + journey.hideout, command.uid)
        assert friend
        move_out(journey, friend)
        if friend.item:
            journey.stow(friend.item)
        game.emit(events.Released(friend.name, friend.item))
