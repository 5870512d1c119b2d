"""Packs, the channels that point at them, and the history of those pointers."""

from typing import Any

from django.conf import settings
from django.db import models

from games.packs.editions import Edition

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
            self.author_name = self.author.get_username()
        super().save(*args, **kwargs)

    def delete(self, *args: object, **kwargs: object) -> tuple[int, dict[str, int]]:
        raise TypeError(f"{self!r} is history and cannot be deleted.")


class Pack(WrittenOnce):
    number = models.AutoField("número", primary_key=True)
    format = models.PositiveSmallIntegerField("formato", default=PACK_FORMAT)
    digest = models.CharField("hash SHA-256", max_length=64)
    note = models.TextField("nota", blank=True)
    document = models.JSONField("seções")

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


class ShippedDefaults(models.Model):  # noqa: DJ008
    """The one row that remembers the defaults loaded so far, to tell them from staff's edits."""

    document = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()
