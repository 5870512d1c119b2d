"""Declares views. They are frozen to the type checker alone, and have no slots.

One command builds and writes some 300 of them, which takes three times as long with either.
"""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def view(cls: type[T]) -> type[T]:
    return dataclass(kw_only=True, unsafe_hash=True)(cls)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def small_view(cls: type[T]) -> type[T]:
    """Its few fields may be given in order."""
    return dataclass(unsafe_hash=True)(cls)
