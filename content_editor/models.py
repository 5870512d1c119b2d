"""A simulation's job and its result."""

from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.db import models
from django.utils import timezone

#: The layout of `Simulation.points`.
SIMULATION_FORMAT = 1
#: A job that shows no progress for this long went down with its worker.
PATIENCE = timedelta(minutes=2)


class Simulation(models.Model):
    """Each person has one at most: starting another deletes it, which also stops its job."""

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    format = models.PositiveSmallIntegerField(default=SIMULATION_FORMAT)
    route = models.CharField(max_length=80)
    #: The draft as it was asked for, in the layout of a pack's document.
    draft = models.JSONField()
    live_pack = models.PositiveIntegerField()
    levels = models.JSONField()
    #: One for each level done so far.
    points = models.JSONField(default=list)
    has_failed = models.BooleanField(default=False)
    advanced_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.route

    @property
    def state(self) -> Literal["running", "done", "failed"]:
        if len(self.points) == len(self.levels):
            return "done"
        is_lost = timezone.now() - self.advanced_at > PATIENCE
        return "failed" if self.has_failed or is_lost else "running"
