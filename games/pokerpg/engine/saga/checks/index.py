"""Everything of one kind in a story, each with the place where it is written."""

from collections.abc import Iterator

from games.pokerpg.engine.saga.story.conditions import Condition
from games.pokerpg.engine.saga.story.effects import Effect
from games.pokerpg.engine.saga.story.model import Paragraph, Part, Place, Story, Variant
from games.pokerpg.engine.saga.story.script import Branch, Do, Menu, Say, Step


def steps(story: Story) -> Iterator[tuple[Place, Step]]:
    for key, conversation in story.conversations.items():
        for line, step in sorted(conversation.script.steps.items()):
            yield Place(Part.CONVERSATIONS, key, line=line), step


def effects(story: Story) -> Iterator[tuple[Place, Effect]]:
    return ((place, step.effect) for place, step in steps(story) if isinstance(step, Do))


def variants(story: Story) -> Iterator[tuple[Place, Variant]]:
    for key, each in story.objects.items():
        yield from ((Place(Part.OBJECTS, key, cell=v.cells[0]), v) for v in each.variants)


def conditions(story: Story) -> Iterator[tuple[Place, Condition]]:
    for place, step in steps(story):
        if isinstance(step, Branch):
            yield place, step.when
        elif isinstance(step, Menu):
            yield from ((place, option.when) for option in step.options)
    yield from ((place, variant.when) for place, variant in variants(story))
    yield from ((place, paragraph.when) for place, paragraph in _paragraphs(story))
    for key, quest in story.quests.items():
        if quest.fails_when:
            yield Place(Part.QUESTS, key), quest.fails_when


def texts(story: Story) -> Iterator[tuple[Place, str]]:
    """Those that may hold placeholders."""
    for place, step in steps(story):
        if isinstance(step, Say):
            yield place, step.text
        elif isinstance(step, Menu):
            yield from ((place, option.text) for option in step.options)
    yield from ((place, paragraph.text) for place, paragraph in _paragraphs(story))
    for key, quest in story.quests.items():
        written = (quest.done, quest.failed, *(stage.text for stage in quest.stages))
        yield from ((Place(Part.QUESTS, key), text) for text in written)
    yield from ((Place(Part.ENDINGS, key), ending.text) for key, ending in story.endings.items())


def _paragraphs(story: Story) -> Iterator[tuple[Place, Paragraph]]:
    for key, quest in story.quests.items():
        yield from ((Place(Part.QUESTS, key), each) for each in quest.epilogue)
    for key, ending in story.endings.items():
        yield from ((Place(Part.ENDINGS, key), each) for each in ending.epilogue)
