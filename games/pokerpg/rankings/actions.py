"""Every write to the boards. Each runs in its sender's transaction, holding the player's row."""

from collections.abc import Iterable

from django.db import transaction

from accounts.models import Player
from games.pokerpg.careers.models import FinishedJourney
from games.pokerpg.rankings import boards, tallies
from games.pokerpg.rankings.models import Best
from games.pokerpg.rankings.tallies import Shift


@transaction.atomic(savepoint=False)
def enter_journey(instance: FinishedJourney, created: bool, **_: object) -> None:
    """A guest's journey waits for `enter_career`."""
    if created and not _lock(instance.player_id).is_guest:
        _enter(instance.player_id, [instance])


@transaction.atomic(savepoint=False)
def enter_career(player: Player, **_: object) -> None:
    _lock(player.pk)
    _enter(player.pk, player.finished_journeys.order_by("finished_at"))


def withdraw(instance: Player, **_: object) -> None:
    if not Player.objects.select_for_update().filter(pk=instance.pk).first():
        return
    bests = Best.objects.filter(player=instance)
    tallies.shift(Shift(board, score, -1) for board, score in bests.values_list("board", "score"))
    bests.delete()


def _lock(player_id: int) -> Player:
    return Player.objects.select_for_update(no_key=True).get(pk=player_id)


def _enter(player_id: int, journeys: Iterable[FinishedJourney]) -> None:
    """Of two equal scores, the one that was entered first stays."""
    before = dict(Best.objects.filter(player=player_id).values_list("board", "score"))
    scores, better = dict(before), {}
    for journey in journeys:
        for board in boards.entered_by(journey):
            if journey.score > scores.get(board, -1):
                scores[board] = journey.score
                better[board] = Best(
                    player_id=player_id,
                    board=board,
                    journey=journey,
                    score=journey.score,
                    finished_at=journey.finished_at,
                )
    Best.objects.bulk_create(
        better.values(),
        update_conflicts=True,
        unique_fields=["player", "board"],
        update_fields=["journey", "score", "finished_at"],
    )
    leaving = [Shift(board, before[board], -1) for board in better if board in before]
    tallies.shift([*leaving, *(Shift(board, scores[board], 1) for board in better)])
