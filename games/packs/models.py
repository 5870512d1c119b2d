"""Packs, the channels that point at them, and the history of those pointers."""

from typing import Any, ClassVar

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.packs.editions import Edition
from games.packs.remnants import completed

#: The layout of `Pack.document`. Each section in it has a format of its own.
PACK_FORMAT = 1


class ChannelName(models.TextChoices):
    TEST = "test", "teste"
    LIVE = "live", "no ar"


class WrittenOnce(models.Model):
    """A row of history: it is added, and never changed or deleted."""

    author = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        verbose_name="autor",
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        related_name="+",
    )
    #: Outlives the account. Empty when the site itself acted.
    author_name = models.CharField("autor", max_length=254, blank=True)
    created_at = models.DateTimeField("data", auto_now_add=True)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        if not self._state.adding:
            raise TypeError(f"{self!r} is history and cannot change.")
        if self.author:
            self.author_name = str(self.author)
        super().save(*args, **kwargs)

    def delete(self, *args: object, **kwargs: object) -> tuple[int, dict[str, int]]:
        raise TypeError(f"{self!r} is history and cannot be deleted.")


class Pack(WrittenOnce):
    number = models.AutoField("número", primary_key=True)
    format = models.PositiveSmallIntegerField("formato", default=PACK_FORMAT)
    digest = models.CharField("hash SHA-256", max_length=64)
    note = models.TextField("nota", blank=True)
    document = models.JSONField("seções")
    #: What was live when it was made.
    base = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+")
    #: Once pruned, its document holds only the rows that differ from this whole pack's.
    pruned_against = models.ForeignKey(
        "self", models.PROTECT, null=True, editable=False, related_name="+"
    )

    class Meta:
        verbose_name = "pacote"
        ordering = ("-number",)
        default_permissions = ("view",)
        permissions = (
            ("publish_pack", "Pode publicar no canal de teste"),
            ("promote_pack", "Pode pôr um pacote no ar"),
            ("roll_back_pack", "Pode voltar a um pacote anterior"),
            ("play_test_pack", "Pode jogar o canal de teste e usar o painel de testes"),
        )

    def __str__(self) -> str:
        return f"Pacote {self.number}"

    def edition(self) -> Edition:
        if self.format != PACK_FORMAT:
            raise ValueError(f"{self} has format {self.format}, which this version cannot read.")
        if self.pruned_against:
            return Edition(completed(self.document, self.pruned_against.document))
        return Edition(self.document)


class Channel(models.Model):
    """What a group of players gets now."""

    name = models.CharField("canal", primary_key=True, max_length=8, choices=ChannelName)
    pack = models.ForeignKey(Pack, null=True, on_delete=models.PROTECT, related_name="channels")

    class Meta:
        verbose_name = "canal"
        verbose_name_plural = "canais"
        default_permissions = ()

    def __str__(self) -> str:
        return self.get_name_display()


class Release(WrittenOnce):
    """One move of a channel's pointer."""

    class Kind(models.TextChoices):
        PUBLISH = "publish", "publicação"
        PROMOTE = "promote", "promoção"
        ROLL_BACK = "roll_back", "volta atrás"
        AMEND = "amend", "atualização automática"

    channel = models.CharField("canal", max_length=8, choices=ChannelName)
    pack = models.ForeignKey(
        Pack, verbose_name="pacote", on_delete=models.PROTECT, related_name="releases"
    )
    kind = models.CharField("ação", max_length=12, choices=Kind)

    class Meta:
        verbose_name = "lançamento"
        ordering = ("-id",)
        default_permissions = ()

    def __str__(self) -> str:
        return f"Pacote {self.pack_id}: {self.get_channel_display()}"


class AuditEntry(WrittenOnce):
    """One thing that somebody did to the draft, a channel or the news."""

    class Deed(models.TextChoices):
        ADD = "add", "criou no rascunho"
        EDIT = "edit", "editou no rascunho"
        DELETE = "delete", "apagou"
        TEST = "test", "mandou para o teste"
        DISCARD = "discard", "tirou do teste"
        PUBLISH = "publish", "publicou direto no ar"
        PROMOTE = "promote", "pôs no ar"
        SCHEDULE = "schedule", "agendou"
        CANCEL = "cancel", "cancelou o agendamento"
        FAIL = "fail", "não conseguiu cumprir o agendamento"
        ROLL_BACK = "roll_back", "voltou atrás"
        RESTORE = "restore", "restaurou o rascunho"
        NEWS = "news", "escreveu uma novidade"
        AMEND = "amend", "atualizou"

    deed = models.CharField("ação", max_length=12, choices=Deed)
    pack = models.ForeignKey(Pack, models.PROTECT, null=True, related_name="audit")
    detail = models.TextField("detalhes", blank=True)

    class Meta:
        verbose_name = "ação da equipe"
        verbose_name_plural = "quem fez o quê"
        ordering = ("-id",)
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.author_name} {self.get_deed_display()}"


class ScheduleQuerySet(models.QuerySet["Schedule"]):
    def waiting(self) -> "ScheduleQuerySet":
        return self.filter(state=Schedule.State.WAITING)


class Schedule(models.Model):
    """A promotion set for later."""

    class State(models.TextChoices):
        WAITING = "waiting", "Agendado"
        DONE = "done", "Cumprido"
        CANCELLED = "cancelled", "Cancelado"
        FAILED = "failed", "Não foi ao ar"

    pack = models.ForeignKey(Pack, models.PROTECT, related_name="schedules")
    due_at = models.DateTimeField()
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    state = models.CharField(max_length=12, choices=State, default=State.WAITING)
    failure = models.TextField(blank=True)

    objects = ScheduleQuerySet.as_manager()

    class Meta:
        ordering = ("due_at",)
        default_permissions = ()
        constraints: ClassVar = [
            models.UniqueConstraint(
                fields=["pack"], condition=models.Q(state="waiting"), name="one_schedule_a_pack"
            ),
        ]

    def __str__(self) -> str:
        return f"Pacote {self.pack_id}: {self.due_at}"


class Tryout(models.Model):
    """A tester who has chosen the test channel."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.user)


class NewsQuerySet(models.QuerySet["News"]):
    def shown(self) -> "NewsQuerySet":
        """What players may read now, newest first."""
        return self.filter(published_at__lte=timezone.now()).order_by("-published_at", "-id")


class News(models.Model):
    """A note for players, on its own or shown while its pack's changes are live."""

    TITLE, BODY = 100, 4000
    HOW_TO_WRITE = "Texto simples. Comece a linha com “- ” para fazer uma lista."

    title = models.CharField("título", max_length=TITLE)
    body = models.TextField("texto", max_length=BODY, help_text=HOW_TO_WRITE)
    pack = models.ForeignKey(Pack, models.PROTECT, null=True, editable=False, related_name="news")
    published_at = models.DateTimeField(
        "aparece em",
        null=True,
        blank=True,
        default=timezone.now,
        db_index=True,
        help_text="Pode ser no futuro. Em branco, fica guardada sem aparecer.",
    )

    objects = NewsQuerySet.as_manager()

    class Meta:
        verbose_name = "novidade"
        ordering = ("-id",)

    def __str__(self) -> str:
        return self.title


class ShippedDefaults(models.Model):  # noqa: DJ008
    """The one row that remembers the defaults loaded so far, to tell them from staff's edits."""

    document = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()
