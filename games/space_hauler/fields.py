"""Number fields that state their unit and their range."""

from typing import TypedDict

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models


class _Options(TypedDict):
    verbose_name: str
    help_text: str
    validators: list[MinValueValidator | MaxValueValidator]
    null: bool


def _options(label: str, low: float, high: float, about: str) -> _Options:
    span = f"De {low:g} a {high:g}.".replace(".", ",", f"{low:g}{high:g}".count("."))
    return {
        "verbose_name": label,
        "help_text": f"{about} {span}".strip(),
        "validators": [MinValueValidator(low), MaxValueValidator(high)],
        # Empty only in a row that has no use for the figure, whose form does not show it.
        "null": True,
    }


def measure(
    label: str, low: float, high: float, about: str = ""
) -> "models.FloatField[float | None, float | None]":
    return models.FloatField(**_options(label, low, high, about))


def count(
    label: str, low: int, high: int, about: str = ""
) -> "models.IntegerField[int | None, int | None]":
    return models.IntegerField(**_options(label, low, high, about))
