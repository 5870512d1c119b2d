"""A journey's snapshot and its append-only log.

Documents are JSON text, not JSONField: PostgreSQL's jsonb would reorder the keys of a state
whose order the rules may depend on.
"""

import uuid
from typing import ClassVar

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.pokerpg.engine.narration.journey import labels


def mode_choices() -> list[tuple[str, str]]:
    return [(tag.id, tag.label) for tag in labels.MODES.values()]


def result_choices() -> list[tuple[str, str]]:
    return [("", "Em andamento"), *labels.ENDING_TITLES.items()]


class JourneyQuerySet(models.QuerySet["Journey"]):
    def of(self, player: Player | None) -> "JourneyQuerySet":
        """The journeys that this player can see. A visitor has none."""
        return self.filter(player=player) if player else self.none()

    def under_way(self) -> "JourneyQuerySet":
        return self.filter(result="", copy_of=None)

    def finished(self) -> "JourneyQuerySet":
        return self.filter(copy_of=None).exclude(result="")


class Journey(models.Model):
    id = models.UUIDField("código", primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="journeys", verbose_name="jogador"
    )
    start_id = models.UUIDField("pedido de início")
    started_at = models.DateTimeField("começou em", default=timezone.now)
    played_at = models.DateTimeField("última jogada", default=timezone.now)

    snapshot = models.TextField("estado")
    revision = models.PositiveIntegerField("revisão", default=0)
    #: Any revision after this one is a change from outside, such as a new pack.
    played_revision = models.PositiveIntegerField("revisão da última jogada", default=0)
    #: The revision that it was at when its log was last pruned.
    pruned_revision = models.PositiveIntegerField("revisão da última poda", null=True)
    pack = models.PositiveIntegerField("pacote")
    #: It came while the journey depended on what it changes, so it is left for the next journey.
    declined_pack = models.PositiveIntegerField("pacote recusado", null=True, blank=True)

    # Derived from the snapshot and saved with it, so that lists never load one.
    summary = models.TextField("resumo")
    mode = models.CharField("modo", max_length=20, choices=mode_choices)
    result = models.CharField("resultado", max_length=20, choices=result_choices, blank=True)
    score = models.PositiveBigIntegerField("pontos")
    is_unverified = models.BooleanField("não verificada", default=False)
    egg_due_at = models.DateTimeField("próximo ovo pronto em", null=True, db_index=True)
    has_ready_egg = models.BooleanField("tem ovo pronto", default=False)
    #: Makes it a triager's sandbox, which is in no list and touches no career.
    copy_of = models.ForeignKey(
        "reports.Report", models.CASCADE, null=True, related_name="+", verbose_name="cópia de"
    )
    is_test = models.BooleanField("de teste", default=False)

    objects = JourneyQuerySet.as_manager()

    class Meta:
        verbose_name = "jornada"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["player", "start_id"], name="one_journey_per_start"),
        ]

    def __str__(self) -> str:
        return f"Jornada {self.id.hex[:8]}"

    @property
    def counts(self) -> bool:
        """Whether it may be ranked, enter the Hall of Fame, or trade."""
        return not (self.copy_of_id or self.is_unverified or self.is_test)


class LogEntry(models.Model):
    """What made one revision: the engine's Origin at revision 0, and an Entry after it."""

    # The constraints' indexes already begin with the journey.
    journey = models.ForeignKey(
        Journey, models.CASCADE, related_name="log", db_index=False, verbose_name="jornada"
    )
    revision = models.PositiveIntegerField("revisão")
    #: None where no command made the revision.
    command_id = models.UUIDField("comando", null=True)
    entry = models.TextField("entrada")
    beats = models.TextField("acontecimentos")
    rules_version = models.CharField("versão das regras", max_length=64)

    class Meta:
        verbose_name = "registro"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["journey", "revision"], name="one_entry_per_revision"),
            models.UniqueConstraint(fields=["journey", "command_id"], name="one_entry_per_command"),
        ]

    def __str__(self) -> str:
        return f"Revisão {self.revision}"


class Bout(models.Model):
    """Where one battle lies in a journey's log, and what its beats do not tell."""

    journey = models.ForeignKey(
        Journey, models.CASCADE, related_name="bouts", db_index=False, verbose_name="jornada"
    )
    first_revision = models.PositiveIntegerField("primeira revisão")
    #: None while it is being fought.
    last_revision = models.PositiveIntegerField("última revisão", null=True)
    kind = models.CharField("tipo", max_length=20)
    outcome = models.CharField("desfecho", max_length=20, blank=True)
    #: A JSON list of species ids.
    foes = models.TextField("rivais")
    route_name = models.TextField("rota")
    biome = models.CharField("bioma", max_length=20)
    share_token = models.CharField(
        "código do link", max_length=32, unique=True, null=True, blank=True
    )

    class Meta:
        verbose_name = "batalha"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["journey", "first_revision"], name="one_bout_a_start"),
        ]

    def __str__(self) -> str:
        return f"Batalha em {self.route_name}"
