"""What an account has to do with the weekly bosses. Who has beaten whom is in the career."""

from typing import ClassVar

from django.db import models
from django.utils import timezone

from accounts.models import Player


class Week(models.Model):
    """A week that has been announced. Whose week it is never depends on this row."""

    number = models.PositiveIntegerField("semana", primary_key=True)
    announced_at = models.DateTimeField("anunciada em", default=timezone.now)

    class Meta:
        verbose_name = "semana"

    def __str__(self) -> str:
        return f"Semana {self.number}"


class LatestAttempt(models.Model):
    player = models.OneToOneField(
        Player, models.CASCADE, related_name="boss_attempt", verbose_name="jogador"
    )
    started_at = models.DateTimeField("começou em")

    class Meta:
        verbose_name = "última tentativa"
        verbose_name_plural = "últimas tentativas"

    def __str__(self) -> str:
        return str(self.started_at)


class WeeklyWin(models.Model):
    """A player's first win of a week, which is the one that pays."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="boss_wins", db_index=False, verbose_name="jogador"
    )
    week = models.PositiveIntegerField("semana")
    boss = models.CharField("chefe", max_length=80)
    won_at = models.DateTimeField("vencido em", default=timezone.now)
    #: The journey that won it, until that journey's log has the prize.
    owed_to = models.UUIDField("prêmio devido à jornada", null=True)
    is_stocked = models.BooleanField("prêmio guardado no estoque", default=True)

    class Meta:
        verbose_name = "vitória da semana"
        verbose_name_plural = "vitórias da semana"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["player", "week"], name="one_boss_prize_a_week"),
        ]

    def __str__(self) -> str:
        return f"{self.boss}, semana {self.week}"


class Stock(models.Model):
    """An item that the account has bought or won for boss fights."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="boss_stock", db_index=False, verbose_name="jogador"
    )
    item = models.CharField("item", max_length=80)
    count = models.PositiveIntegerField("quantidade", default=0)

    class Meta:
        verbose_name = "item de preparo"
        verbose_name_plural = "itens de preparo"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["player", "item"], name="one_stock_an_item"),
        ]

    def __str__(self) -> str:
        return f"{self.count}× {self.item}"


class ArenaFight(models.Model):
    """A player's fight in the Arena, kept after its end until they leave it."""

    player = models.OneToOneField(
        Player, models.CASCADE, related_name="arena_fight", verbose_name="jogador"
    )
    pack = models.PositiveIntegerField("pacote")
    revision = models.PositiveIntegerField("revisão", default=0)
    #: JSON text, in the format of `engine/bosses/arena.py`.
    bout = models.TextField("luta")
    is_over = models.BooleanField("terminou", default=False)

    class Meta:
        verbose_name = "luta na Arena"
        verbose_name_plural = "lutas na Arena"

    def __str__(self) -> str:
        return f"Arena de {self.player}"
