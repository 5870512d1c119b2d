"""Numbers and lists as Brazilians write them."""

from collections.abc import Sequence
from fractions import Fraction


def number(value: int) -> str:
    return f"{value:,}".replace(",", ".")


def money(amount: int) -> str:
    return f"₽{number(amount)}"


def decimal(value: int | Fraction, places: int = 3) -> str:
    scale = 10**places
    whole, part = divmod(round(value * scale), scale)
    return f"{number(whole)},{part:0{places}}".rstrip("0").rstrip(",")


def listed(parts: Sequence[str], last: str = "e") -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} {last} {parts[-1]}"


def steps(count: int, *, is_story: bool) -> str:
    """What wears a repel and warms an egg."""
    if is_story:
        return f"{count} {'passo' if count == 1 else 'passos'} no capim alto"
    return f"{count} {'exploração' if count == 1 else 'explorações'}"


def steps_to_go(count: int, *, is_story: bool) -> str:
    return f"{'Falta' if count == 1 else 'Faltam'} {steps(count, is_story=is_story)}"
