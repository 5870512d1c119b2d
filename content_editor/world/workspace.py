"""All that the world editor needs to open."""

from pydantic import BaseModel

from accounts.models import User
from content_editor.editing.columns import Column, columns_of, rights_of
from content_editor.world.drafting import Binder
from content_editor.world.problems import live_content
from content_editor.world.sheets import SHAPES, StorySheets
from games.packs.permissions import PUBLISH
from games.packs.published import edition_on
from games.pokerpg.content import labels
from games.pokerpg.content.sections import SAGA
from games.pokerpg.engine.saga.story.model import Part
from games.pokerpg.engine.saga.story.reading import SETTINGS_ID
from games.pokerpg.saga.models import KINDS
from games.pokerpg.saga.section import TABLES


class StoryWorkspace(BaseModel):
    #: Keeps two people's unsaved work apart in one browser.
    user: int
    sheets: StorySheets
    columns: dict[str, dict[str, Column]]
    #: By table: which of "view", "add", "change" and "delete" the user may do.
    rights: dict[str, list[str]]
    #: By table: the live rows that a save may hold, which cannot be deleted.
    lasting: dict[str, list[str]]
    may_publish: bool
    tileset: str
    #: Names by id.
    items: dict[str, str]
    types: dict[str, str]
    biomes: dict[str, str]
    kinds: dict[str, str]


def story_workspace(user: User) -> StoryWorkspace:
    binder, live = Binder(SAGA.compile()), edition_on().records(SAGA)
    return StoryWorkspace(
        user=user.pk,
        sheets=StorySheets.model_validate({part: binder.table(part) for part in SHAPES}),
        columns={part: columns_of(TABLES[part]) for part in SHAPES},
        rights={part: rights_of(user, TABLES[part]) for part in SHAPES},
        lasting={part: list(live[part]) for part in SHAPES if TABLES[part].is_held_by_saves},
        may_publish=user.has_perm(PUBLISH),
        tileset=str(binder.records[Part.SETTINGS].get(SETTINGS_ID, {}).get("tileset", "")),
        items={item.id: item.name for item in live_content().items if not item.is_retired},
        types=labels.TYPES,
        biomes={str(biome): label for biome, label in labels.BIOMES.items()},
        kinds=KINDS,
    )
