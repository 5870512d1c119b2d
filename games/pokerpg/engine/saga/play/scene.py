"""The view of the world. It needs no journey, so that a rehearsal shows the same screen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from games.pokerpg.engine.content import Item
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.commands import Reply
from games.pokerpg.engine.narration import saga as words
from games.pokerpg.engine.saga.play.journal import epilogue_view, journal_view, world_view
from games.pokerpg.engine.saga.scenery import names_in, scenery
from games.pokerpg.engine.saga.story.conditions import FAILED, NEW
from games.pokerpg.engine.saga.story.effects import ALPHA, WILD
from games.pokerpg.engine.saga.story.model import Cell, Map, ObjectKind, Story, Variant
from games.pokerpg.engine.saga.story.script import ALLY, HERO, PLACEHOLDER, Combat, Menu
from games.pokerpg.engine.saga.world.layout import Layout, handles
from games.pokerpg.engine.saga.world.outlook import Outlook
from games.pokerpg.engine.saga.world.progress import Said
from games.pokerpg.engine.saga.world.world import LONGEST_WALK, replies
from games.pokerpg.engine.views import saga as views
from games.pokerpg.engine.views.basics import Look, Tag
from games.pokerpg.engine.views.offers import Offer
from games.pokerpg.engine.views.saga import Figure, Marker, Point, QuestState


@dataclass(frozen=True, slots=True, kw_only=True)
class Cast:
    """What the view needs from outside the story."""

    #: The name and look of the player, then of each companion.
    party: list[tuple[str, Look]]
    #: The species of the route's Alpha, and of a wild that is typical of it.
    alpha: str
    wild: str
    items: Mapping[str, Item]

    def fill(self, text: str) -> str:
        # In one pass, so that a nickname which looks like a placeholder stays as it is.
        if "{" not in text:
            return text
        ally = self.party[1][0] if len(self.party) > 1 else words.NOBODY
        alpha = SPECIES[SPECIES[self.alpha].base].name
        names = {"hero": self.party[0][0], "ally": ally, "alpha": alpha}
        return PLACEHOLDER.sub(lambda found: names.get(found[1], found[0]), text)


def map_view(story: Story, where: Map) -> views.MapView:
    return views.MapView(
        key=_key(story, where),
        id=where.id,
        name=where.name,
        width=where.width,
        height=where.height,
        rows=list(where.rows),
        terrains=where.terrains,
        props=list(where.props),
        footing=[
            "".join(_footing(where, (x, y)) for x in range(where.width))
            for y in range(where.height)
        ],
        mood=where.mood,
        tileset=story.tileset or None,
    )


def _key(story: Story, where: Map) -> str:
    return f"{where.id}-{where.digest}{story.tileset[:8]}"


def _footing(where: Map, cell: Cell) -> str:
    return '"' if cell in where.grass else "." if cell in where.open_cells else "#"


def scene_view(now: Outlook, cast: Cast, *, can_reply: bool = True) -> views.SagaView:
    progress, where, chapter = now.progress, now.map, now.chapter
    present = now.present(where)
    layout, journal = Layout.of(where, present), journal_view(now, cast.fill)
    latest = next((quest for quest in journal.quests if quest.state is QuestState.ACTIVE), None)
    return views.SagaView(
        chapter=views.ChapterView(
            number=chapter.number,
            name=chapter.name,
            summary=cast.fill(chapter.summary),
            to_be_continued=words.TO_BE_CONTINUED if now.is_over and not progress.ending else None,
        ),
        map_key=_key(now.story, where),
        map=Tag(where.id, where.name, where.text),
        biome=where.biome or None,
        at=Point(*progress.position.cell),
        facing=progress.facing,
        objects=[_object(now, cast, v) for v in present if v.kind is not ObjectKind.TRIGGER],
        blocked=_points(sorted(layout.blocked)),
        stops=_points(sorted(layout.stops)),
        safe_steps=progress.quiet_steps,
        longest_walk=LONGEST_WALK,
        talk=_talk(now, cast) if can_reply else None,
        objective=Tag(latest.id, latest.name, latest.text) if latest else None,
        journal=journal,
        world=world_view(now),
        epilogue=epilogue_view(now, cast.fill),
    )


def _points(cells: Iterable[Cell]) -> list[Point]:
    return [Point(*cell) for cell in cells]


def _object(now: Outlook, cast: Cast, variant: Variant) -> views.ObjectView:
    look = variant.look or variant.character or _leader(now, variant)
    shape = scenery().props.get(variant.look)
    return views.ObjectView(
        id=variant.id,
        kind=variant.kind,
        label=variant.label or _label(now, variant, look),
        cells=_points(handles(variant)),
        corners=_points(map(shape.corner, variant.cells)) if shape else [],
        figure=Figure(prop=shape.id) if shape else _figure(now, cast, look),
        facing=variant.facing,
        marker=_marker(now, variant) if variant.kind is ObjectKind.CHARACTER else None,
        is_open=now.is_spent(variant),
        is_hidden=variant.is_hidden,
        can_interact=now.can_use(variant),
    )


def _leader(now: Outlook, variant: Variant) -> str:
    """An enemy looks like its first foe."""
    if variant.kind is not ObjectKind.ENEMY or not now.can_use(variant):
        return ""
    steps = sorted(now.script(variant.talk).steps.items())
    return next((step.foes[0].who for _, step in steps if isinstance(step, Combat)), WILD)


def _label(now: Outlook, variant: Variant, look: str) -> str:
    if character := now.story.characters.get(variant.character or look):
        return character.name
    destination = now.story.maps.get(variant.to.partition(".")[0])
    if destination:
        return destination.name
    prop = names_in("props").get(look) if variant.kind is ObjectKind.DECORATION else None
    return prop or words.OBJECTS[variant.kind]


def _figure(now: Outlook, cast: Cast, look: str) -> Figure | None:
    if character := now.story.characters.get(look):
        if character.person:
            return Figure(person=character.person)
        look = character.look
    wild = next(iter(now.map.wilds), cast.wild)
    species = {ALPHA: cast.alpha, WILD: wild}.get(look, look)
    return Figure(pokemon=Look(species)) if species in SPECIES else None


def _marker(now: Outlook, variant: Variant) -> Marker | None:
    moves = now.quest_moves(variant.talk) if now.can_use(variant) else ()
    stages = [
        now.progress.stage_of(effect.subject)
        for effect in moves
        if effect.stage != FAILED and not now.story.quests[effect.subject].is_secret
    ]
    if any(stage != NEW for stage in stages):
        return Marker.WAITING
    return Marker.NEW_QUEST if stages else None


def _talk(now: Outlook, cast: Cast) -> views.TalkView | None:
    talk, step, choices = now.progress.talk, now.step, replies(now)
    if talk is None or not choices:
        return None
    return views.TalkView(
        page=now.progress.pages,
        lines=[_line(now, cast, said) for said in talk.lines],
        answers=[
            views.AnswerView(
                text=cast.fill(step.options[number].text), offer=Offer(Reply(answer=number), None)
            )
            for number in choices
            if number is not None and isinstance(step, Menu)
        ],
        proceed=Offer(Reply(), None) if None in choices else None,
    )


def _line(now: Outlook, cast: Cast, said: Said) -> views.SpokenLine:
    if said.effect:
        text = words.notice(said.effect, now.story, cast.items).text
        return views.SpokenLine(speaker=None, text=text, is_notice=True)
    text = cast.fill(said.text)
    if said.speaker in (HERO, ALLY):
        name, look = cast.party[:2][0 if said.speaker == HERO else -1]
        return views.SpokenLine(speaker=name, figure=Figure(pokemon=look), text=text)
    character = now.story.characters.get(said.speaker)
    if character is None:
        return views.SpokenLine(speaker=said.speaker or None, text=text)
    figure = _figure(now, cast, character.id)
    return views.SpokenLine(speaker=character.name, title=character.title, figure=figure, text=text)
