"""How far the server has got with each queue that a device brought."""

from typing import ClassVar

from django.db import models

from accounts.models import Player


class Delivery(models.Model):
    """It outlives its journey, so that no queue is ever counted twice."""

    # The constraint's index already begins with the player.
    player = models.ForeignKey(Player, models.CASCADE, related_name="deliveries", db_index=False)
    #: Made up by the device for one queue.
    queue = models.UUIDField()
    #: The journey, or the seed, from which the device set out.
    source = models.UUIDField(db_index=True)
    #: The journey that took the steps: the source, or a copy of it.
    journey_id = models.UUIDField()
    taken = models.PositiveIntegerField()
    #: The checkpoint after the last step taken, as JSON text.
    head = models.TextField()
    #: A JSON list of `Remark`s.
    remarks = models.TextField(default="[]")
    #: The other line of a fork, until the player has seen both.
    rival_id = models.UUIDField(null=True)

    class Meta:
        verbose_name = "entrega"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["player", "queue"], name="one_delivery_a_queue"),
        ]

    def __str__(self) -> str:
        return f"{self.queue}: {self.taken}"
