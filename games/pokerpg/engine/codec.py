"""Turns the engine's dataclasses into JSON data and back."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar, cast, overload

from mashumaro.codecs import BasicDecoder, BasicEncoder

T = TypeVar("T")


def encode(value: object, as_type: object) -> object:
    encoded: object = _encoder(as_type).encode(value)
    return encoded


@overload
def decode(data: object, as_type: type[T]) -> T: ...
@overload
def decode(data: object, as_type: object) -> object: ...
def decode(data: object, as_type: object) -> object:
    return _decoder(as_type).decode(data)


def prepare(reading: Iterable[object], writing: Iterable[object]) -> None:
    """Builds codecs ahead of their first use."""
    for as_type in reading:
        _decoder(as_type)
    for as_type in writing:
        _encoder(as_type)


# Building a codec compiles Python source, so each is built once, and only when needed.
@cache
def _encoder(as_type: object) -> BasicEncoder[object]:
    return BasicEncoder(cast(type[object], as_type))


@cache
def _decoder(as_type: object) -> BasicDecoder[object]:
    return BasicDecoder(cast(type[object], as_type))
