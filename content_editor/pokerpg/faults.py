"""What keeps an edit from being saved. What depends on other rows only keeps it from players."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from content_editor import texts
from content_editor.editing.columns import column_faults, complaints, will_exist
from content_editor.editing.edits import Edit, RowFault
from content_editor.pokerpg.rows import BadgeRow, RouteRow
from games.pokerpg.content import tables
from games.pokerpg.content.models import BadgeGift, Encounter, Item
from games.pokerpg.content.records import decode_row
from games.pokerpg.engine.content import RouteKind
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.missions.checks import shape_flaws
from games.pokerpg.engine.missions.mission import Mission
from games.pokerpg.engine.validation import species_flaw

Found = Iterable[tuple[str | None, str]]


def faults_in(edits: Sequence[Edit]) -> Iterator[RowFault]:
    for edit in edits:
        in_columns = list(column_faults(edit, edits))
        yield from in_columns
        found: Found = ()
        if edit.table is tables.ROUTES:
            found = [*_standing_faults(edit), *_encounter_faults(edit)]
        elif edit.table is tables.MISSIONS and edit.row and not in_columns:
            found = shape_flaws(decode_row(edit.key, edit.row, Mission))
        elif edit.table is tables.BADGES and edit.row:
            found = _gift_faults(BadgeRow.model_validate(edit.row), edits)
        yield from (RowFault(edit.table.name, edit.key, field, text) for field, text in found)


def _standing_faults(edit: Edit) -> Found:
    """A region cannot be finished without its final route, nor its Pokédex without a Sanctuary."""
    base, row = edit.base, edit.row
    if base and base["kind"] != RouteKind.ORDINARY:
        is_leaving = row is None or (row["is_retired"] and not base["is_retired"])
        if is_leaving or {"kind", "region"} & set(edit.changed_fields):
            yield None, texts.FIXED_ROUTE
    elif row and row["kind"] != RouteKind.ORDINARY:
        yield None, texts.ONLY_ORDINARY


def _encounter_faults(edit: Edit) -> Found:
    if edit.row is None:
        return
    route = RouteRow.model_validate(edit.row)
    alphas = [route.alpha] if route.alpha else []
    lists: dict[str, tuple[str | None, list[tuple[str, int | None]]]] = {
        "residents": ("weight", [(each.species, each.weight) for each in route.residents]),
        "mythicals": (None, [(species, None) for species in route.mythicals]),
        "alpha": ("level", [(each.species, each.level) for each in alphas]),
        "legendaries": ("level", [(each.species, each.level) for each in route.legendaries]),
    }
    for field, (figure, entries) in lists.items():
        times = Counter(species for species, _ in entries)
        for species, value in dict(entries).items():
            if flaw := species_flaw(species):
                yield field, flaw
                continue
            name = SPECIES[species].name
            if times[species] > 1:
                yield field, texts.LISTED_TWICE.format(name)
            if figure:
                for text in complaints(Encounter, figure, value):
                    yield field, f"{name}: {text}"


def _gift_faults(badge: BadgeRow, edits: Sequence[Edit]) -> Found:
    for gift in badge.gifts:
        if not will_exist(Item, gift.item, edits):
            yield "gifts", texts.GONE.format(gift.item)
        yield from (("gifts", text) for text in complaints(BadgeGift, "quantity", gift.quantity))
