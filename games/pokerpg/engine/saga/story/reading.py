"""Turns a story's tables of JSON rows into the story."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.saga.scenery import scenery
from games.pokerpg.engine.saga.story import model
from games.pokerpg.engine.saga.story.conditions import NAME, QUEST_STATES, Misprint
from games.pokerpg.engine.saga.story.fields import Fields, one_of
from games.pokerpg.engine.saga.story.map_reading import read_map, read_object
from games.pokerpg.engine.saga.story.model import Audience, Flaw, Part, Place, Story

Tables = Mapping[str, Mapping[str, Mapping[str, object]]]
Entity = TypeVar("Entity")

#: The one row of the settings.
SETTINGS_ID = "saga"
LAST_ROUTE = 10
LONGEST_ID = 100
_DOTTED = (Part.OBJECTS, Part.CONVERSATIONS)


def read_story(tables: Tables) -> Story:
    """Never fails: a row that cannot be read is left out, and named among the misprints."""
    misprints: list[Flaw] = []

    def table(part: Part, read: Callable[[str, Fields], Entity | None]) -> dict[str, Entity]:
        found = {}
        shape = r"[a-z][a-z0-9_.-]*" if part in _DOTTED else NAME
        for key, row in sorted(tables.get(part, {}).items()):
            try:
                if not re.fullmatch(shape, key) or len(key) > LONGEST_ID:
                    raise Misprint("O id leva só minúsculas sem acento, dígitos, “-” e “_”.")
                fields = Fields(row)
                entity = read(key, fields)
                if part is not Part.OBJECTS:
                    fields.close()
                if entity is not None:
                    found[key] = entity
            except Misprint as misprint:
                misprints.append(Flaw(Place(part, key), str(misprint)))
        return found

    maps = table(Part.MAPS, read_map)

    def placed(key: str, fields: Fields) -> model.MapObject | None:
        home = fields.required("map")
        if home not in tables.get(Part.MAPS, {}):
            raise Misprint(f"O mapa “{home}” não existe.")
        if not key.startswith(f"{home}."):
            raise Misprint(f"O id de um objeto deste mapa começa com “{home}.”.")
        return read_object(key, fields, maps[home]) if home in maps else None

    audience, tileset = table(Part.SETTINGS, _settings).get(SETTINGS_ID, (Audience.EVERYONE, ""))
    chapters = table(Part.CHAPTERS, _chapter).values()
    return Story(
        audience=audience,
        tileset=tileset,
        chapters=tuple(sorted(chapters, key=lambda chapter: chapter.number)),
        factions=table(Part.FACTIONS, _faction),
        characters=table(Part.CHARACTERS, _character),
        maps=maps,
        objects=table(Part.OBJECTS, placed),
        conversations=table(Part.CONVERSATIONS, _conversation),
        quests=table(Part.QUESTS, _quest),
        key_items=table(Part.KEY_ITEMS, _key_item),
        dons=table(Part.DONS, _don),
        endings=table(Part.ENDINGS, _ending),
        misprints=tuple(misprints),
    )


def _settings(key: str, fields: Fields) -> tuple[Audience, str]:
    one_of(key, [SETTINGS_ID], "id")
    return fields.choice("audience", Audience, Audience.EVERYONE), fields.text("tileset")


def _chapter(key: str, fields: Fields) -> model.Chapter:
    number = fields.number("number", 1, 99)
    return model.Chapter(
        id=key,
        number=number,
        name=fields.required("name"),
        summary=fields.text("summary"),
        route=fields.number("route", 1, LAST_ROUTE, min(number, LAST_ROUTE)),
        start=fields.text("start"),
        opening=fields.text("opening"),
    )


def _faction(key: str, fields: Fields) -> model.Faction:
    types = tuple(Type(one_of(word, list(Type), "types")) for word in fields.words("types"))
    return model.Faction(
        id=key, name=fields.required("name"), text=fields.text("text"), types=types
    )


def _character(key: str, fields: Fields) -> model.Character:
    looks, person, look = scenery().looks, fields.pairs("person"), fields.text("look")
    for part, option in person.items():
        one_of(option, looks[one_of(part, looks, "person")], part)
    if bool(person) == bool(look):
        raise Misprint("Dê “look” (uma espécie) ou “person” (a aparência de um humano).")
    return model.Character(
        id=key,
        name=fields.required("name"),
        look=look,
        person=dict(sorted(person.items())),
        title=fields.text("title"),
        faction=fields.text("faction"),
    )


def _conversation(key: str, fields: Fields) -> model.Conversation:
    return model.Conversation(id=key, source=fields.verbatim("script"))


def _quest(key: str, fields: Fields) -> model.Quest:
    stages = tuple(map(_stage, fields.entries("stages")))
    if not stages or len({stage.id for stage in stages}) < len(stages):
        raise Misprint("Uma missão tem ao menos uma etapa, e nenhuma repetida.")
    fails_when = fields.condition("fails_when")
    return model.Quest(
        id=key,
        name=fields.required("name"),
        chapter=fields.required("chapter"),
        stages=stages,
        done=fields.required("done"),
        failed=fields.required("failed") if fails_when.groups else fields.text("failed"),
        fails_when=fails_when if fails_when.groups else None,
        is_main=fields.switch("main"),
        is_secret=fields.switch("secret"),
        epilogue=tuple(map(_paragraph, fields.entries("epilogue"))),
    )


def _stage(entry: object) -> model.Stage:
    fields = Fields(entry)
    stage = model.Stage(fields.required("id"), fields.required("text"))
    if stage.id in QUEST_STATES or not re.fullmatch(NAME, stage.id):
        raise Misprint(f"“{stage.id}” não serve como nome de etapa.")
    fields.close()
    return stage


def _paragraph(entry: object) -> model.Paragraph:
    fields = Fields(entry)
    paragraph = model.Paragraph(fields.required("text"), fields.condition("when"))
    fields.close()
    return paragraph


def _key_item(key: str, fields: Fields) -> model.KeyItem:
    return model.KeyItem(
        id=key, name=fields.required("name"), text=fields.text("text"), icon=fields.text("icon")
    )


def _don(key: str, fields: Fields) -> model.Don:
    return model.Don(
        id=key,
        name=fields.required("name"),
        text=fields.text("text"),
        damage=fields.percent("damage", 100, 200),
        against_ruin=fields.percent("against_ruin", 100, 200),
        damage_taken=fields.percent("damage_taken", 50, 100),
        encounters=fields.percent("encounters", 10, 100),
        reveals=fields.switch("reveals"),
    )


def _ending(key: str, fields: Fields) -> model.Ending:
    return model.Ending(
        id=key,
        name=fields.required("name"),
        text=fields.required("text"),
        epilogue=tuple(map(_paragraph, fields.entries("epilogue"))),
    )
