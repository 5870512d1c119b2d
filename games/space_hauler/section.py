"""Space Hauler's section of a pack."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError

from games.packs.editions import Edition
from games.packs.rows import Records, Row, Rows
from games.packs.sections import Problem, Section
from games.packs.tables import Table
from games.space_hauler import models
from games.space_hauler.shipped import default_balance


class PartTable(Table):
    """Each row holds only the figures that it has a use for."""

    model: type[models.Part]

    def __init__(self, name: str, model: type[models.Part]) -> None:
        fields = [field.name for field in model._meta.fields if not field.primary_key]
        super().__init__(name, model, fields)

    def read(self) -> Rows:
        return {
            key: {name: value for name, value in row.items() if value is not None}
            for key, row in super().read().items()
        }

    def flaws(self, row: Row, shape: Row) -> Iterator[tuple[str, str]]:
        """By the admin's own rules, which a row from anywhere else has not been through."""
        part = self.model(**{name: row.get(name) for name in shape})
        unused = {field.name for field in self.model._meta.fields} - shape.keys()
        try:
            part.full_clean(exclude=unused, validate_unique=False, validate_constraints=False)
        except ValidationError as error:
            for name, messages in error.message_dict.items():
                yield name, f"{self.model.label_of(name)}: {' '.join(messages)}"


TABLES = (
    PartTable("ship", models.Ship),
    PartTable("hardpoints", models.Hardpoint),
    PartTable("upgrades", models.Upgrade),
    PartTable("defences", models.Defence),
    PartTable("enemies", models.Enemy),
    PartTable("abilities", models.Ability),
    PartTable("stretches", models.Stretch),
    PartTable("voyage", models.Voyage),
    PartTable("asteroids", models.Asteroid),
)


def _complete(records: Records) -> Records:
    """The defaults stand in for whatever is newer than the pack, so any pack can be played."""
    return {
        name: {key: row | records[name].get(key, {}) for key, row in rows.items()}
        for name, rows in default_balance().items()
    }


def _validate(edition: Edition) -> Iterator[Problem]:
    balance, shapes = edition.load(BALANCE), default_balance()
    problems = [
        table.problem(key, flaw, row=table.label(key, row), field=field)
        for table in TABLES
        for key, row in balance[table.name].items()
        for field, flaw in table.flaws(row, shapes[table.name][key])
    ]
    yield from problems or _check_first_defence(balance)


def _check_first_defence(balance: Records) -> Iterator[Problem]:
    """Scrap comes only from what defences destroy, so a run must be able to buy its first."""
    ship = balance["ship"]["hauler"]
    costs = [row["cost"] for row in balance["defences"].values() if row["unlock_after"] == 0]
    if not any(float(str(cost)) <= float(str(ship["starting_scrap"])) for cost in costs):
        yield TABLES[0].problem(
            "hauler",
            "A sucata inicial não paga nenhuma das defesas que começam liberadas.",
            row=TABLES[0].label("hauler", ship),
            field="starting_scrap",
        )


BALANCE: Section[Records] = Section(
    name="space_hauler.balance",
    title="Space Hauler: balanceamento",
    tables=TABLES,
    load=_complete,
    validate=_validate,
    defaults=default_balance,
)
