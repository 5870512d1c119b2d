"""All that is wrong with the story on an editor's screen, each thing with its place."""

from dataclasses import dataclass, replace

from content_editor.world import texts
from content_editor.world.drafting import Drafting
from content_editor.world.scripts import paths_by_number
from games.packs.published import edition_on
from games.pokerpg.content.sections import assemble
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.saga.checks.story import check_story
from games.pokerpg.engine.saga.story.model import Flaw, Part, Story
from games.pokerpg.engine.views.saga import Point
from games.pokerpg.saga.section import TABLES


@dataclass(frozen=True, slots=True, kw_only=True)
class StoryProblem:
    table: str
    key: str
    message: str
    #: Any other blocks only publishing.
    blocks_saving: bool
    field: str | None
    #: Of a conversation's line.
    path: list[int] | None
    cell: Point | None
    admin_url: str


def live_content() -> Content:
    return edition_on().derive(assemble)


def problems_of(drafting: Drafting) -> list[StoryProblem]:
    slips = [
        StoryProblem(
            table=slip.part,
            key=slip.key,
            message=slip.message,
            blocks_saving=True,
            field=slip.field,
            path=list(slip.path) if slip.path else None,
            cell=None,
            admin_url=TABLES[slip.part].admin_url(slip.key or "-"),
        )
        for slip in drafting.slips()
    ]
    told = {(each.table, each.key) for each in slips}
    flaws = check_story(replace(live_content(), story=drafting.story))
    others = [flaw for flaw in flaws if (flaw.place.part, flaw.place.id) not in told]
    return slips + [_problem(flaw, drafting.story) for flaw in others]


def _problem(flaw: Flaw, story: Story) -> StoryProblem:
    place, path = flaw.place, None
    if place.part is Part.CONVERSATIONS and place.line:
        path = paths_by_number(story.conversations[place.id].source).get(place.line)
    return StoryProblem(
        table=place.part,
        key=place.id,
        message=texts.plainly(flaw.message, TABLES[place.part]),
        blocks_saving=False,
        field=None,
        path=list(path) if path else None,
        cell=Point(*place.cell) if place.cell else None,
        admin_url=TABLES[place.part].admin_url(place.id),
    )
