"""Reads the generated dex tables."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import resources
from typing import Generic, TypeVar

from mashumaro.codecs import BasicDecoder

Row = TypeVar("Row")


class Table(Mapping[str, Row], Generic[Row]):
    """A read-only table by id. A row is decoded when first asked for, so start-up stays quick."""

    def __init__(self, name: str, row_type: type[Row]) -> None:
        self._name = name
        self._row_type = row_type
        self._rows: dict[str, Row] = {}

    @cached_property
    def _raw(self) -> dict[str, object]:
        file = resources.files(__package__) / "data" / f"{self._name}.json"
        rows: dict[str, object] = json.loads(file.read_bytes())
        return rows

    @cached_property
    def _decoder(self) -> BasicDecoder[Row]:
        return BasicDecoder(self._row_type)

    def __getitem__(self, key: str) -> Row:
        try:
            return self._rows[key]
        except KeyError:
            row = self._rows[key] = self._decoder.decode(self._raw[key])
            return row

    def __contains__(self, key: object) -> bool:
        return key in self._raw

    def __iter__(self) -> Iterator[str]:
        return iter(self._raw)

    def __len__(self) -> int:
        return len(self._raw)
