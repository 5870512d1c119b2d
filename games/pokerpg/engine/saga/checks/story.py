"""Every problem of a story. Each one blocks publishing."""

from collections.abc import Iterator

from games.pokerpg.engine.content import Content
from games.pokerpg.engine.saga.checks import index
from games.pokerpg.engine.saga.checks.reach import Reach
from games.pokerpg.engine.saga.checks.references import References
from games.pokerpg.engine.saga.checks.scripts import check_scripts
from games.pokerpg.engine.saga.story.conditions import DONE
from games.pokerpg.engine.saga.story.effects import Verb
from games.pokerpg.engine.saga.story.model import Flaw, ObjectKind, Part, Place, Story
from games.pokerpg.engine.saga.world.layout import Layout, body, find_spot

KIND_NAMES = {
    ObjectKind.CHARACTER: "Personagem",
    ObjectKind.DOOR: "Porta",
    ObjectKind.EXIT: "Saída",
    ObjectKind.CHEST: "Baú",
    ObjectKind.SIGN: "Placa",
    ObjectKind.DECORATION: "Enfeite",
    ObjectKind.ENEMY: "Inimigo",
    ObjectKind.TRIGGER: "Gatilho",
}


def check_story(content: Content) -> list[Flaw]:
    """In three rounds, because one row that is missing would set off every later check."""
    story = content.story
    flaws = (
        list(story.misprints)
        or [*check_scripts(story), *References(content).flaws(), *_chapters(story), *_ground(story)]
        or list(_out_of_reach(story))
    )
    return list(dict.fromkeys(flaws))


def count_story(story: Story) -> dict[str, int]:
    return {
        "saga_chapters": len(story.chapters),
        "saga_maps": len(story.maps),
        "saga_characters": len(story.characters),
        "saga_quests": len(story.quests),
        "saga_endings": len(story.endings),
    }


def _chapters(story: Story) -> Iterator[Flaw]:
    for number, chapter in enumerate(story.chapters, start=1):
        place = Place(Part.CHAPTERS, chapter.id)
        if chapter.number != number:
            yield Flaw(place, f"Os capítulos vão em sequência, e este deveria ser o {number}.")
        if number == 1 and not chapter.start:
            yield Flaw(place, "O primeiro capítulo precisa dizer onde a história começa.")


def _ground(story: Story) -> Iterator[Flaw]:
    """Objects that are always in each other's way, and arrivals with no room."""
    fixed = {
        key: [e.variants[0] for e in objects if not e.variants[0].when.groups]
        for key, objects in story.objects_by_map.items()
    }
    for variants in fixed.values():
        taken: dict[tuple[int, int], str] = {}
        for variant in variants:
            for cell in variant.cells if variant.to else body(variant):
                other = taken.setdefault(cell, variant.id)
                if other not in (variant.id, variant.replaces):
                    place = Place(Part.OBJECTS, variant.id, cell=cell)
                    yield Flaw(place, f"Está na mesma casa que “{other}”.")
    spots = [
        *((place, variant.to) for place, variant in index.variants(story)),
        *((place, e.subject) for place, e in index.effects(story) if e.verb is Verb.TRAVEL),
        *((Place(Part.CHAPTERS, chapter.id), chapter.start) for chapter in story.chapters),
    ]
    for place, spot in spots:
        if found := find_spot(story, spot):
            where, cells = found
            if Layout.of(where, fixed[where.id]).landing(cells) is None:
                yield Flaw(place, f"Não há casa livre em “{spot}” nem ao lado.")


def _out_of_reach(story: Story) -> Iterator[Flaw]:
    """Likely causes first. What lies past a chapter that cannot end would only bury them."""
    reach = Reach(story)
    yield from _lost_objects(story, reach)
    yield from _traps(story, reach)
    done = {(effect.verb, effect.subject) for effect in reach.effects}
    has_ending = any(verb is Verb.ENDING for verb, _ in done)
    later = {chapter.id for chapter in story.chapters if chapter.number > reach.chapter}
    for key, where in story.maps.items():
        if where.chapter not in later and not reach.entries.get(key):
            yield Flaw(Place(Part.MAPS, key), "Mapa inalcançável: nenhum caminho leva até ele.")
    finished = {e.subject for e in reach.effects if (e.verb, e.stage) == (Verb.QUEST, DONE)}
    for key, quest in story.quests.items():
        if quest.chapter not in later and key not in finished:
            message = f"A missão nunca termina: ninguém chega a um “quest {key} done”."
            yield Flaw(Place(Part.QUESTS, key), message)
    for chapter in story.chapters:
        if chapter.number == reach.chapter > reach.finished and (later or not has_ending):
            message = f"O capítulo nunca termina: ninguém chega a um “finish {chapter.id}”."
            yield Flaw(Place(Part.CHAPTERS, chapter.id), message)
    prizes = (
        (Part.ENDINGS, story.endings, Verb.ENDING),
        (Part.DONS, story.dons, Verb.DON),
        (Part.KEY_ITEMS, story.key_items, Verb.GIVE),
    )
    for part, table, verb in () if later else prizes:
        for key in table:
            if (verb, key) not in done:
                yield Flaw(Place(part, key), f"Ninguém chega a um “{verb} {key}”.")


def _lost_objects(story: Story, reach: Reach) -> Iterator[Flaw]:
    """Doors and exits first."""
    for place, variant in sorted(index.variants(story), key=lambda each: not each[1].to):
        is_used = variant.talk or variant.to
        is_map_reached = reach.entries.get(story.objects[variant.id].map)
        if is_used and is_map_reached and variant.id not in reach.objects:
            message = "inalcançável: não há caminho até aqui, ou a condição nunca vale."
            yield Flaw(place, f"{KIND_NAMES[variant.kind]} {message}")


def _traps(story: Story, reach: Reach) -> Iterator[Flaw]:
    """Arrivals from which no door, and no conversation that moves the party, can be walked to."""
    leaving = (Verb.TRAVEL, Verb.FINISH, Verb.ENDING)
    movers = {place.id for place, effect in index.effects(story) if effect.verb in leaving}
    for key, entries in reach.entries.items():
        layout = reach.layout(key)
        forms = [v for each in story.objects_by_map[key] for v in each.variants]
        ways_out = [(Layout.of(layout.map, [v]), v) for v in forms if v.to or v.talk in movers]
        safe: set[tuple[int, int]] = set()
        for cell in sorted(entries):
            if cell in safe:
                continue
            trails = layout.trails(cell)
            safe.update(trails)
            if not any(any(own.approaches(variant, trails)) for own, variant in ways_out):
                message = f"Quem chega à casa {cell[0]},{cell[1]} não tem como sair."
                yield Flaw(Place(Part.MAPS, key, cell=cell), message)
