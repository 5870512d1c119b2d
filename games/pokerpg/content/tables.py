"""How PokéRPG's draft models read and write as the rows of a pack."""

from collections.abc import Collection, Iterator
from typing import cast

from games.packs.rows import Row, Rows
from games.packs.tables import Table
from games.pokerpg.content import wordings
from games.pokerpg.content.boss_models import Boss
from games.pokerpg.content.models import (
    IS_ADJUSTED,
    Badge,
    BadgeGift,
    Encounter,
    Item,
    Mission,
    Region,
    Route,
    SpeciesSheet,
)
from games.pokerpg.content.records import FIGURE_FIELDS, decode_row
from games.pokerpg.engine import content
from games.pokerpg.engine.career import badges
from games.pokerpg.engine.dex.species import SPECIES

Role = Encounter.Role
#: Empty text in the database, null in a pack.
OPTIONAL_CHOICES = ("weather", "terrain")


class RouteTable(Table):
    """A route's row holds its encounters."""

    def read(self) -> Rows:
        rows = super().read()
        encounters: dict[str, list[Row]] = {key: [] for key in rows}
        for each in Encounter.objects.values("route", "role", "species", "weight", "level"):
            encounters.setdefault(each["route"], []).append(dict(each))
        return {
            key: row | _blanks(row, OPTIONAL_CHOICES, None) | encounter_lists(encounters[key])
            for key, row in rows.items()
        }

    def write(self, rows: Rows) -> None:
        super().write({key: row | _blanks(row, OPTIONAL_CHOICES, "") for key, row in rows.items()})
        Encounter.objects.filter(route__in=rows).delete()
        Encounter.objects.bulk_create(
            Encounter(route_id=key, position=position, **columns)
            for key, row in rows.items()
            for position, columns in enumerate(_encounters(decode_row(key, row, content.Route)))
        )


def encounter_lists(encounters: list[Row]) -> Row:
    """The fields of a route's row that hold these encounters."""

    def entries(role: Role, *columns: str) -> list[Row]:
        return [{c: each[c] for c in columns} for each in encounters if each["role"] == role]

    return {
        "residents": entries(Role.RESIDENT, "species", "weight"),
        "mythicals": [each["species"] for each in entries(Role.MYTHICAL, "species")],
        "alpha": next(iter(entries(Role.ALPHA, "species", "level")), None),
        "legendaries": entries(Role.LEGENDARY, "species", "level"),
    }


def _encounters(route: content.Route) -> Iterator[Row]:
    for resident in route.residents:
        yield {"role": Role.RESIDENT, "species": resident.species, "weight": resident.weight}
    for species in route.mythicals:
        yield {"role": Role.MYTHICAL, "species": species}
    if route.alpha:
        yield {"role": Role.ALPHA, "species": route.alpha.species, "level": route.alpha.level}
    for legendary in route.legendaries:
        yield {"role": Role.LEGENDARY, "species": legendary.species, "level": legendary.level}


class BadgeTable(Table):
    """A badge's row holds its gifts."""

    OPTIONAL = ("second_gauge", "boon")

    def read(self) -> Rows:
        gifts: dict[str, list[Row]] = {}
        for badge, item, quantity in BadgeGift.objects.values_list("badge", "item", "quantity"):
            gifts.setdefault(badge, []).append({"item": item, "quantity": quantity})
        return {
            key: row | _blanks(row, self.OPTIONAL, None) | {"gifts": gifts.get(key, [])}
            for key, row in super().read().items()
        }

    def write(self, rows: Rows) -> None:
        super().write({key: row | _blanks(row, self.OPTIONAL, "") for key, row in rows.items()})
        BadgeGift.objects.filter(badge__in=rows).delete()
        BadgeGift.objects.bulk_create(
            BadgeGift(badge_id=key, item_id=gift.item, quantity=gift.quantity)
            for key, row in rows.items()
            for gift in decode_row(key, row, badges.Badge).gifts
        )


class BossTable(Table):
    OPTIONAL = ("weather", "negated_type")

    def read(self) -> Rows:
        return {key: row | _blanks(row, self.OPTIONAL, None) for key, row in super().read().items()}

    def write(self, rows: Rows) -> None:
        super().write({key: row | _blanks(row, self.OPTIONAL, "") for key, row in rows.items()})


def _blanks(row: Row, names: tuple[str, ...], blank: str | None) -> Row:
    return {name: row[name] or blank for name in names}


def add_missing_sheets() -> None:
    """Give every species of the dex a sheet for staff to find it by."""
    missing = SPECIES.keys() - set(SpeciesSheet.objects.values_list("pk", flat=True))
    SpeciesSheet.objects.bulk_create(
        (_sheet(key) for key in sorted(missing)), ignore_conflicts=True
    )


def _sheet(key: str, **figures: object) -> SpeciesSheet:
    species = SPECIES[key]
    return SpeciesSheet(
        id=key, name=species.name, number=species.number, generation=species.generation, **figures
    )


class SheetTable(Table):
    """Some of the columns of the species' sheets. Only sheets that fill them have a row."""

    caption: str

    def columns(self, row: Row) -> Row:
        return row

    def write(self, rows: Rows) -> None:
        SpeciesSheet.objects.bulk_create(
            [_sheet(key, **self.columns(row)) for key, row in rows.items()],
            update_conflicts=True,
            update_fields=self.fields,
            unique_fields=["pk"],
        )

    def remove(self, keys: Collection[str]) -> None:
        """The sheet stays, with these columns blank."""
        blank = SpeciesSheet()
        columns = {name: getattr(blank, name) for name in self.fields}
        SpeciesSheet.objects.filter(pk__in=keys).update(**columns)

    def label(self, key: str, row: Row) -> str:
        return f"{self.caption} {SPECIES[key].name if key in SPECIES else key}"


class ImportedTable(SheetTable):
    caption = "Números da PokéAPI para"
    is_ours = False

    def read(self) -> Rows:
        sheets = SpeciesSheet.objects.filter(imported__isnull=False)
        return cast(Rows, dict(sheets.values_list("pk", "imported")))

    def columns(self, row: Row) -> Row:
        return {"imported": row}


class AdjustedTable(SheetTable):
    caption = "Ajuste de"

    def read(self) -> Rows:
        return {sheet.id: sheet.adjustments for sheet in SpeciesSheet.objects.filter(IS_ADJUSTED)}


REGIONS = Table(
    "regions",
    Region,
    ["name", "generation", "description", "starters", "is_retired"],
    wording=wordings.REGION,
)
ROUTES = RouteTable(
    "routes",
    Route,
    [
        *("region", "position", "name", "kind", "biome", "atmosphere", "is_retired"),
        *("unlock_level", "min_level", "max_level", "herd_percent", *OPTIONAL_CHOICES),
    ],
    wording=wordings.ROUTE,
)
ITEMS = Table("items", Item, ["name", "description", "category", "price", "position", "is_retired"])
MISSIONS = Table(
    "missions",
    Mission,
    [
        *("name", "description", "goal", "route", "species", "target", "position", "is_retired"),
        *("after", "shown_at_level", "shown_at_progress"),
        *("reward_money", "reward_item", "reward_quantity", "honour"),
    ],
    wording=wordings.MISSION,
)
BADGES = BadgeTable(
    "badges",
    Badge,
    [
        *("name", "symbol", "description", "family", "position", "is_retired"),
        *("gauge", "target", "second_gauge", "second_target", "boss", "money", "boon"),
    ],
    wording=wordings.BADGE,
)
BOSSES = BossTable(
    "bosses",
    Boss,
    [field.name for field in Boss._meta.fields if not field.primary_key],
    wording=wordings.BOSS,
)
IMPORTED = ImportedTable("imported", SpeciesSheet, ["imported"])
ADJUSTED = AdjustedTable("adjusted", SpeciesSheet, FIGURE_FIELDS, wording=wordings.FIGURES)
