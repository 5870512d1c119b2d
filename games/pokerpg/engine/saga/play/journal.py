"""The views of the journal, the world map and the epilogue."""

from collections.abc import Callable, Iterator

from games.pokerpg.engine.narration import saga as words
from games.pokerpg.engine.saga.story.conditions import DONE, FAILED
from games.pokerpg.engine.saga.story.model import Story
from games.pokerpg.engine.saga.world.outlook import Outlook
from games.pokerpg.engine.views import saga as views
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.saga import QuestState

#: Puts the names into a text of the story.
Fill = Callable[[str], str]
_STATES = {DONE: QuestState.DONE, FAILED: QuestState.FAILED}


def journal_view(now: Outlook, fill: Fill) -> views.JournalView:
    story, progress = now.story, now.progress
    heard_of = [key for key in reversed(progress.recent) if progress.quests[key] != [FAILED]]
    quests = [_quest(now, key, fill) for key in heard_of]
    return views.JournalView(
        quests=sorted(quests, key=lambda quest: quest.state is not QuestState.ACTIVE),
        key_items=[
            views.KeyItemView(tag=Tag(key, item.name, fill(item.text)), icon=item.icon, count=count)
            for key, item in story.key_items.items()
            if (count := progress.key_items.get(key))
        ],
        dons=[Tag(d, story.dons[d].name, words.don_text(story.dons[d])) for d in progress.dons],
        reputation=[
            views.ReputationView(
                faction=Tag(key, faction.name, faction.text),
                value=progress.reputation.get(key, 0),
                standing=words.standing(progress.reputation.get(key, 0)),
            )
            for key, faction in story.factions.items()
        ],
    )


def _quest(now: Outlook, key: str, fill: Fill) -> views.QuestView:
    quest, (*past, stage) = now.story.quests[key], now.progress.quests[key]
    texts = {each.id: each.text for each in quest.stages} | {DONE: quest.done, FAILED: quest.failed}
    chapter = now.story.chapter_by_id.get(quest.chapter, now.chapter)
    return views.QuestView(
        id=key,
        name=quest.name,
        chapter=chapter.number,
        state=_STATES.get(stage, QuestState.ACTIVE),
        is_main=quest.is_main,
        is_secret=quest.is_secret,
        can_fail=bool(quest.failed),
        text=fill(texts[stage]),
        past=[fill(texts[each]) for each in past if each in texts],
    )


def world_view(now: Outlook) -> list[views.Landmark]:
    story = now.story
    visited = {story.landmark_of(key) for key in now.progress.visited}
    here, roads = story.landmark_of(now.map.id), sorted(set(_roads(story, now.progress.visited)))
    known = visited | {end for _, end in roads}
    return [
        views.Landmark(
            id=key,
            name=where.name if key in visited else None,
            at=views.Point(*where.world),
            chapter=story.chapter_by_id.get(where.chapter, now.chapter).number,
            is_here=key == here,
            roads=[end for start, end in roads if start == key],
        )
        for key, where in story.maps.items()
        if where.world and key in known
    ]


def _roads(story: Story, visited: list[str]) -> Iterator[tuple[str, str]]:
    """A door that is hidden, or only there sometimes, shows once both its ends are known."""
    for key in visited:
        for variant in (v for each in story.objects_by_map.get(key, ()) for v in each.variants):
            other = variant.to.partition(".")[0]
            is_plain = not variant.is_hidden and not variant.when.groups
            start, end = story.landmark_of(key), story.landmark_of(other)
            if start and end and start != end and (is_plain or other in visited):
                yield start, end


def epilogue_view(now: Outlook, fill: Fill) -> views.EpilogueView | None:
    """The ending's text, then what became of each quest, then the ending's own paragraphs."""
    story = now.story
    ending = story.endings.get(now.progress.ending)
    if ending is None:
        return None
    order = {chapter.id: chapter.number for chapter in story.chapters}
    quests = sorted(story.quests.values(), key=lambda quest: order.get(quest.chapter, 0))
    paragraphs = [*(each for quest in quests for each in quest.epilogue), *ending.epilogue]
    told = [each.text for each in paragraphs if now.holds(each.when)]
    return views.EpilogueView(
        ending=ending.id, name=ending.name, paragraphs=list(map(fill, [ending.text, *told]))
    )
