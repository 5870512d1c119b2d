"""A career's counters. They belong to the player, and outlive every journey."""

from typing import ClassVar

from django.db import models

from accounts.models import Player


class Counter(models.Model):
    """One of the engine's `Mark`s, summed over a player's journeys in one mode."""

    # The constraint's index already begins with the player.
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="counters", db_index=False, verbose_name="jogador"
    )
    mode = models.CharField("modo", max_length=20)
    measure = models.CharField("medida", max_length=30)
    subject = models.CharField("de quê", max_length=40)
    total = models.PositiveBigIntegerField("total")

    class Meta:
        verbose_name = "contador"
        verbose_name_plural = "contadores"
        constraints: ClassVar = [
            models.UniqueConstraint(
                fields=["player", "mode", "measure", "subject"], name="one_counter_per_mark"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.measure} {self.subject}: {self.total}"
