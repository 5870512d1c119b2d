"""The draft of the game's tuning. Players get it through a pack."""

from dataclasses import fields

from django.core.exceptions import ValidationError
from django.db import models

from games.pulo_da_conta.winnability import Flaw, Numbers, Settings

SETTINGS = tuple(field.name for field in fields(Settings))
NUMBERS = tuple(field.name for field in fields(Numbers))


class Operation(models.TextChoices):
    ADDITION = "addition", "Soma"
    SUBTRACTION = "subtraction", "Subtração"
    MULTIPLICATION = "multiplication", "Multiplicação"
    DIVISION = "division", "Divisão"


def _refuse(flaws: list[Flaw]) -> None:
    if flaws:
        raise ValidationError({flaw.field: flaw.message for flaw in flaws})


class Tuning(models.Model):
    """There is one row."""

    KEY = "game"

    id = models.SlugField(primary_key=True, default=KEY, editable=False)
    points = models.PositiveSmallIntegerField("pontos por acerto")
    streak_bonus = models.PositiveSmallIntegerField(
        "bônus de sequência", help_text="Pontos a mais por acerto seguido que veio antes."
    )
    row_spacing = models.PositiveSmallIntegerField("distância entre andares", help_text="Em px.")
    jump_height = models.PositiveSmallIntegerField(
        "altura do pulo", help_text="Em px. Fica entre dois e três andares."
    )
    gravity = models.PositiveSmallIntegerField(
        "gravidade", help_text="Em px/s². Quanto menor, mais tempo no ar para mirar."
    )
    top_speed = models.PositiveSmallIntegerField(
        "velocidade máxima", help_text="Em px/s, na tela larga. Na estreita, diminui sozinha."
    )
    acceleration = models.PositiveSmallIntegerField("aceleração", help_text="Em px/s².")
    braking = models.PositiveSmallIntegerField(
        "frenagem", help_text="Em px/s², quando nenhuma tecla está apertada."
    )

    class Meta:
        verbose_name = "pontuação e física"
        verbose_name_plural = "pontuação e física"

    def __str__(self) -> str:
        return "Pontuação e física"

    def clean(self) -> None:
        values = {name: getattr(self, name) for name in SETTINGS}
        if None not in values.values():
            _refuse(Settings(**values).flaws())


class NumberRange(models.Model):
    id = models.CharField("operação", primary_key=True, max_length=20, choices=Operation)
    low = models.PositiveSmallIntegerField("menor número")
    high = models.PositiveSmallIntegerField(
        "maior número",
        help_text="A subtração e a divisão desfazem uma soma ou um produto de dois desses números.",
    )
    limit = models.PositiveSmallIntegerField(
        "limite", help_text="O maior número que se pode pedir no menu do jogo ou em um link."
    )

    class Meta:
        verbose_name = "faixa de números"
        verbose_name_plural = "faixas de números"

    def __str__(self) -> str:
        return self.get_id_display()

    def clean(self) -> None:
        values = {name: getattr(self, name) for name in NUMBERS}
        if None not in values.values():
            _refuse(Numbers(**values).flaws(self.id))
