"""A report, what came with it, and what staff have done about it."""

import uuid
from typing import ClassVar

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player, User

TITLE_LIMIT = 120
TEXT_LIMIT = 4000


class Game(models.TextChoices):
    POKERPG = "pokerpg", "PokéRPG"
    SPACE_HAULER = "space-hauler", "Space Hauler"
    PULO_DA_CONTA = "pulo-da-conta", "Pulo da Conta"
    SITE = "site", "Site"


class Kind(models.TextChoices):
    BUG = "bug", "Bug"
    SUGGESTION = "suggestion", "Sugestão"
    ABUSE = "abuse", "Denúncia"


class Status(models.TextChoices):
    NEW = "new", "Novo"
    READ = "read", "Lido"
    RESOLVED = "resolved", "Resolvido"
    ARCHIVED = "archived", "Arquivado"


OPEN = (Status.NEW, Status.READ)
CLOSED = (Status.RESOLVED, Status.ARCHIVED)


class Report(models.Model):
    #: Made by the sender, so that sending twice files once.
    client_id = models.UUIDField(unique=True, default=uuid.uuid4, editable=False)
    author = models.ForeignKey(Player, models.CASCADE, related_name="reports", verbose_name="autor")
    accused = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name="denunciado"
    )
    created_at = models.DateTimeField("recebido em", default=timezone.now)
    game = models.CharField("jogo", max_length=20, choices=Game)
    kind = models.CharField("tipo", max_length=20, choices=Kind)
    title = models.CharField("título", max_length=TITLE_LIMIT)
    description = models.TextField("descrição", blank=True)
    #: The technical attachment, as the player saw it: {"format": 1, "rows": [[label, value]]}.
    details = models.JSONField("anexo técnico")
    error = models.TextField("erro", blank=True)
    #: The same for reports of one error.
    fingerprint = models.CharField(max_length=64, blank=True, db_index=True)

    status = models.CharField(
        "situação", max_length=20, choices=Status, default=Status.NEW, db_index=True
    )
    closed_at = models.DateTimeField("fechado em", null=True, blank=True)
    assignee = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name="responsável"
    )
    #: Never itself a duplicate.
    original = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="duplicates",
        verbose_name="duplicata de",
    )
    reply = models.TextField("resposta", blank=True)
    #: It was answered or closed since its author last looked.
    has_news = models.BooleanField(default=False)

    class Meta:
        verbose_name = "relato"
        default_permissions = ("view", "change", "delete")
        constraints: ClassVar = [
            models.CheckConstraint(
                name="report_is_open_or_closed",
                condition=Q(status__in=OPEN, closed_at__isnull=True)
                | Q(status__in=CLOSED, closed_at__isnull=False),
            ),
            models.CheckConstraint(name="report_has_a_kind", condition=Q(kind__in=Kind.values)),
            models.CheckConstraint(name="report_repeats_another", condition=~Q(original=F("id"))),
        ]

    def __str__(self) -> str:
        return f"#{self.pk} {self.title}"

    def get_absolute_url(self) -> str:
        return reverse("admin:reports_report_change", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.status in OPEN


class Screenshot(models.Model):
    """In the database, so that it is deleted with its report and no web server can list it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    report = models.ForeignKey(Report, models.CASCADE, related_name="screenshots")
    position = models.PositiveSmallIntegerField()
    webp = models.BinaryField()

    class Meta:
        verbose_name = "imagem"
        verbose_name_plural = "imagens"
        ordering = ("position",)
        default_permissions = ()

    def __str__(self) -> str:
        return f"Imagem {self.position + 1}"

    def get_absolute_url(self) -> str:
        return reverse("report-screenshot", args=[self.pk])


class SaveCopy(models.Model):
    """The game as it was when the report was written. Only that game can read `state`."""

    report = models.OneToOneField(Report, models.CASCADE, related_name="save_copy")
    save_id = models.UUIDField()
    reported_revision = models.PositiveIntegerField()
    #: That of `state`. It differs where the reported one could not be had.
    revision = models.PositiveIntegerField()
    state = models.TextField()
    #: {"format": 1, "rows": [[revision, command, what happened]]}, oldest first.
    steps = models.JSONField()

    class Meta:
        verbose_name = "cópia do jogo salvo"
        verbose_name_plural = "cópias dos jogos salvos"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Revisão {self.revision}"

    @property
    def is_exact(self) -> bool:
        return self.revision == self.reported_revision


class Activity(models.Model):
    """One line of a report's history, which only grows and only staff read."""

    class Verb(models.TextChoices):
        READ = "read", "marcou como lido"
        RESOLVED = "resolved", "resolveu"
        ARCHIVED = "archived", "arquivou"
        REOPENED = "reopened", "reabriu"
        ASSIGNED = "assigned", "atribuiu a"
        UNASSIGNED = "unassigned", "tirou o responsável"
        MERGED = "merged", "marcou como duplicata de"
        SEPARATED = "separated", "desfez a duplicata"
        NOTED = "noted", "anotou"
        REPLIED = "replied", "respondeu"

    report = models.ForeignKey(Report, models.CASCADE, related_name="history")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    verb = models.CharField(max_length=20, choices=Verb)
    text = models.TextField(blank=True)

    class Meta:
        verbose_name = "atividade"
        ordering = ("id",)
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.get_verb_display()} {self.text}".strip()

    @property
    def is_message(self) -> bool:
        return self.verb in (self.Verb.NOTED, self.Verb.REPLIED)
