"""The story as a section of a pack."""

from collections.abc import Callable, Iterator

from django.db.models import Model

from games.packs.editions import Edition
from games.packs.rows import Row
from games.packs.sections import Problem, Section
from games.packs.tables import Table
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.saga.checks.story import check_story, count_story
from games.pokerpg.engine.saga.story.model import Flaw, Part, Story
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.saga import models
from games.pokerpg.saga.files import default_story
from games.pokerpg.saga.rows import BLANKS
from games.pokerpg.saga.wording import WORDINGS

MODELS: dict[Part, type[Model]] = {
    Part.SETTINGS: models.Settings,
    Part.CHAPTERS: models.Chapter,
    Part.FACTIONS: models.Faction,
    Part.CHARACTERS: models.Character,
    Part.MAPS: models.Map,
    Part.OBJECTS: models.MapObject,
    Part.CONVERSATIONS: models.Conversation,
    Part.QUESTS: models.Quest,
    Part.KEY_ITEMS: models.KeyItem,
    Part.DONS: models.Don,
    Part.ENDINGS: models.Ending,
}
#: A save plays on without any of these, and the checker finds whatever still names one.
DISPOSABLE = (Part.OBJECTS, Part.CONVERSATIONS, Part.CHARACTERS)
TABLES = {
    part: Table(
        part.value,
        model,
        list(BLANKS[part]),
        wording=WORDINGS.get(part),
        is_held_by_saves=part not in DISPOSABLE,
    )
    for part, model in MODELS.items()
}


def story_section(content_in: Callable[[Edition], Content]) -> Section[Story]:
    """A story gives items, so it is checked within the content that holds it."""

    # Every admin page checks the draft, and most edits leave the story alone.
    latest: dict[tuple[str, frozenset[str]], list[Flaw]] = {}

    def validate(edition: Edition) -> Iterator[Problem]:
        records, content = edition.records(section), content_in(edition)
        key = (edition.digest_of(section), frozenset(content.item_by_id))
        if (flaws := latest.get(key)) is None:
            flaws = check_story(content)
            latest.clear()
            latest[key] = flaws
        for flaw in flaws:
            yield _problem(flaw, records[flaw.place.part].get(flaw.place.id, {}))

    section = Section(
        name="pokerpg.saga",
        title="PokéRPG: Saga",
        tables=tuple(TABLES.values()),
        load=read_story,
        validate=validate,
        count=lambda edition: count_story(content_in(edition).story),
        defaults=default_story,
    )
    return section


def _problem(flaw: Flaw, row: Row) -> Problem:
    place, table = flaw.place, TABLES[flaw.place.part]
    label = table.label(place.id, row)
    if place.line:
        return table.problem(
            place.id, flaw.message, row=f"{label}, linha {place.line}", field="script"
        )
    if place.cell:
        label += f" ({place.cell[0]},{place.cell[1]})"
    return table.problem(place.id, flaw.message, row=label)
