"""All that the editors need to open: the draft's rows, and how to draw them."""

from pydantic import BaseModel

from accounts.models import User
from content_editor.editing.columns import Column, columns_of, rights_of
from content_editor.pokerpg.rows import TABLES, BadgeRow, ItemRow, MissionRow, RouteRow
from games.packs.permissions import PUBLISH
from games.packs.tables import Table
from games.pokerpg.content.boss_models import Boss
from games.pokerpg.content.models import Region
from games.pokerpg.engine.missions.mission import ROUTE_GOALS


class DraftRows(BaseModel):
    routes: dict[str, RouteRow]
    missions: dict[str, MissionRow]
    items: dict[str, ItemRow]
    badges: dict[str, BadgeRow]


class Workspace(BaseModel):
    #: Keeps two people's unsaved work apart in one browser.
    user: int
    rows: DraftRows
    regions: dict[str, str]
    bosses: dict[str, str]
    columns: dict[str, dict[str, Column]]
    #: By table, for every field of a row, lists included.
    labels: dict[str, dict[str, str]]
    route_goals: list[str]
    #: By table: which of "view", "add", "change" and "delete" the user may do.
    rights: dict[str, list[str]]
    may_publish: bool


def workspace_for(user: User) -> Workspace:
    return Workspace(
        user=user.pk,
        rows=DraftRows.model_validate({name: table.read() for name, table in TABLES.items()}),
        regions=dict(Region.objects.filter(is_retired=False).values_list("pk", "name")),
        bosses=dict(Boss.objects.values_list("pk", "name")),
        columns={name: columns_of(table) for name, table in TABLES.items()},
        labels={name: _labels(table) for name, table in TABLES.items()},
        route_goals=list(ROUTE_GOALS),
        rights={name: rights_of(user, table) for name, table in TABLES.items()},
        may_publish=user.has_perm(PUBLISH),
    )


def _labels(table: Table) -> dict[str, str]:
    return {name: table.field_label(name) for name in (*table.fields, *table.wording.labels)}
