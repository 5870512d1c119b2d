"""The game's section of a pack."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from games.packs.editions import Edition
from games.packs.rows import Records, Row
from games.packs.sections import Problem, Section
from games.packs.tables import Table
from games.pulo_da_conta.models import NUMBERS, SETTINGS, NumberRange, Operation, Tuning
from games.pulo_da_conta.winnability import Flaw, Numbers, Settings


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What the page hands to the script."""

    tuning: Settings
    ranges: dict[str, Numbers]


class _Table(Table):
    def label(self, key: str, row: Row) -> str:
        return f"Pulo da Conta: {self.model(pk=key)}"

    def problem_of(self, key: str, flaw: Flaw) -> Problem:
        field = getattr(self.model._meta.get_field(flaw.field), "verbose_name", flaw.field)
        row = f"{self.label(key, {})} ({field})"
        return self.problem(key, flaw.message, row=row, field=flaw.field)


TUNING_TABLE = _Table("tuning", Tuning, SETTINGS)
RANGES_TABLE = _Table("ranges", NumberRange, NUMBERS)


def default_records() -> Records:
    records: Records = json.loads(Path(__file__).with_name("defaults.json").read_text())
    return records


def rules_from(records: Records) -> Rules:
    """The defaults stand in for whatever a pack older than this section lacks."""
    defaults = default_records()
    tuning = (defaults["tuning"] | records["tuning"])[Tuning.KEY]
    ranges = defaults["ranges"] | records["ranges"]
    return TypeAdapter(Rules).validate_python(
        {"tuning": tuning, "ranges": {key: ranges[key] for key in Operation.values}}
    )


def _validate(edition: Edition) -> Iterator[Problem]:
    rules = edition.load(RULES)
    for flaw in rules.tuning.flaws():
        yield TUNING_TABLE.problem_of(Tuning.KEY, flaw)
    for operation, numbers in rules.ranges.items():
        for flaw in numbers.flaws(operation):
            yield RANGES_TABLE.problem_of(operation, flaw)


RULES = Section(
    name="pulo_da_conta.rules",
    title="Pulo da Conta: ajustes",
    tables=(TUNING_TABLE, RANGES_TABLE),
    load=rules_from,
    validate=_validate,
    defaults=default_records,
)
