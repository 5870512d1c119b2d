"""Each player's best on each board, the counts that place it, and the daily challenges."""

from typing import ClassVar

from django.db import models

from accounts.models import Player
from games.pokerpg.careers.models import FinishedJourney
from games.pokerpg.journeys.models import Journey

BOARD_LENGTH = 60


class Best(models.Model):
    """Written only by `actions.py`, which keeps the tallies in step."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="bests", db_index=False)
    board = models.CharField(max_length=BOARD_LENGTH)
    # It goes only with its player: removed on its own, it would still be counted.
    journey = models.ForeignKey(FinishedJourney, models.RESTRICT, related_name="+")
    # The journey's own, repeated so that one index holds a board in order.
    score = models.PositiveBigIntegerField()
    finished_at = models.DateTimeField()

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["player", "board"], name="one_best_a_board"),
        ]
        indexes: ClassVar = [
            models.Index(fields=["board", "-score", "finished_at", "player"], name="board_order"),
        ]

    def __str__(self) -> str:
        return f"{self.board}: {self.score}"


class Tally(models.Model):
    """How many of a board's bests lie in one range of scores. See `tallies.py`."""

    node = models.BigIntegerField()
    board = models.CharField(max_length=BOARD_LENGTH)
    players = models.IntegerField()

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["node", "board"], name="one_tally_a_node"),
        ]

    def __str__(self) -> str:
        return f"{self.board} {self.node}: {self.players}"


class Challenge(models.Model):
    """Drawn when somebody first asks for it on its day. Its seed never leaves the server."""

    day = models.DateField(primary_key=True)
    seed = models.BigIntegerField()
    pack = models.PositiveIntegerField()
    region = models.CharField(max_length=80)
    species = models.CharField(max_length=40)

    def __str__(self) -> str:
        return str(self.day)


class Attempt(models.Model):
    """A player's one go at a challenge. It outlives the journey."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    challenge = models.ForeignKey(Challenge, models.PROTECT, related_name="+")
    journey = models.OneToOneField(Journey, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["player", "challenge"], name="one_attempt_a_day"),
        ]

    def __str__(self) -> str:
        return str(self.challenge_id)
