"""Names that lead nowhere."""

from collections.abc import Container, Iterator

from games.pokerpg.engine.content import Biome, Content
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import MAX_LEVEL
from games.pokerpg.engine.saga.checks import index
from games.pokerpg.engine.saga.scenery import scenery
from games.pokerpg.engine.saga.story.conditions import ACTIVE, FAILED, NEW, Clause, Test
from games.pokerpg.engine.saga.story.effects import ALPHA, WILD, Effect, Foe, Verb
from games.pokerpg.engine.saga.story.model import Flaw, ObjectKind, Part, Place, Quest, Variant
from games.pokerpg.engine.saga.story.script import ALLY, HERO, PLACEHOLDER, Combat, Do, Say
from games.pokerpg.engine.saga.world.layout import find_spot

MOST_REPUTATION = 10
PLACEHOLDERS = ("hero", "ally", "alpha")
_MUST_TALK = (ObjectKind.CHEST, ObjectKind.SIGN, ObjectKind.ENEMY, ObjectKind.TRIGGER)
Messages = Iterator[str]


def _known(what: str, name: str, among: Container[str]) -> Messages:
    if name and name not in among:
        yield f"{what} “{name}” não existe."


def _is_species(name: str) -> bool:
    return name in SPECIES and not SPECIES[name].battle_form_of


class References:
    def __init__(self, content: Content) -> None:
        self.story = story = content.story
        self.items = content.item_by_id
        self.things = story.key_items.keys() | self.items.keys()
        effects = [effect for _, effect in index.effects(story)]
        self.flags = {e.subject for e in effects if e.verb in (Verb.SET, Verb.ADD)}

    def flaws(self) -> Iterator[Flaw]:
        for place, messages in self._by_place():
            yield from (Flaw(place, message) for message in messages)

    def _by_place(self) -> Iterator[tuple[Place, Messages]]:
        story = self.story
        for part, key, messages in self._rows():
            yield Place(part, key), messages
        for place, variant in index.variants(story):
            yield place, self._variant(variant)
        for place, condition in index.conditions(story):
            yield from ((place, self._clause(clause)) for clause in condition.clauses)
        for place, text in index.texts(story):
            for name in PLACEHOLDER.findall(text):
                yield place, _known("O nome entre chaves", name, PLACEHOLDERS)
        for place, step in index.steps(story):
            if isinstance(step, Say) and step.speaker not in (HERO, ALLY):
                yield place, _known("O personagem", step.speaker, story.characters)
            elif isinstance(step, Do):
                yield place, self._effect(step.effect)
            elif isinstance(step, Combat):
                yield from ((place, self._foe(foe)) for foe in step.foes)

    def _rows(self) -> Iterator[tuple[Part, str, Messages]]:
        story, chapters = self.story, self.story.chapter_by_id
        for chapter in story.chapters:
            yield Part.CHAPTERS, chapter.id, self._spot(chapter.start)
            opening = _known("A conversa", chapter.opening, story.conversations)
            yield Part.CHAPTERS, chapter.id, opening
        for key, where in story.maps.items():
            yield Part.MAPS, key, _known("O capítulo", where.chapter, chapters)
            yield Part.MAPS, key, _known("O mapa", where.inside, story.maps)
            yield Part.MAPS, key, _known("O bioma", where.biome, tuple(Biome))
            yield from ((Part.MAPS, key, self._species(each)) for each in where.wilds)
        for key, character in story.characters.items():
            yield Part.CHARACTERS, key, _known("A facção", character.faction, story.factions)
            yield Part.CHARACTERS, key, self._free(key, {HERO, ALLY, ALPHA, WILD, *story.factions})
            if character.look not in ("", ALPHA):
                yield Part.CHARACTERS, key, self._species(character.look)
        for key, quest in story.quests.items():
            yield Part.QUESTS, key, _known("O capítulo", quest.chapter, chapters)
        for key, item in story.key_items.items():
            yield Part.KEY_ITEMS, key, _known("O item", item.icon, self.items)
            yield Part.KEY_ITEMS, key, self._free(key, self.items)

    def _free(self, key: str, taken: Container[str]) -> Messages:
        if key in taken:
            yield f"O id “{key}” já quer dizer outra coisa nos roteiros."

    def _species(self, name: str) -> Messages:
        if not _is_species(name):
            yield f"A espécie “{name}” não existe."

    def _spot(self, spot: str) -> Messages:
        if spot and find_spot(self.story, spot) is None:
            yield f"Leva a lugar nenhum: “{spot}” não é um objeto, marca ou casa de um mapa."

    def _variant(self, variant: Variant) -> Messages:
        story, look = self.story, variant.look
        yield from self._spot(variant.to)
        yield from _known("O personagem", variant.character, story.characters)
        yield from _known("A conversa", variant.talk, story.conversations)
        yield from _known("O objeto", variant.replaces, story.objects)
        if look not in story.characters and look not in ("", ALPHA, WILD) and look not in SPECIES:
            yield from _known("A aparência", look, scenery().props)
        is_passage = variant.kind in (ObjectKind.DOOR, ObjectKind.EXIT)
        if is_passage and not variant.to and not variant.talk:
            yield "Leva a lugar nenhum: dê um destino ou, se está trancada, uma conversa."
        if variant.to and not is_passage:
            yield "Só portas e saídas têm destino. Numa conversa, use “travel”."
        if variant.kind in _MUST_TALK and not variant.talk:
            yield "Falta a conversa que diz o que acontece aqui."
        if variant.kind is ObjectKind.DECORATION and not look:
            yield "Falta dizer qual é o enfeite."

    def _clause(self, clause: Clause) -> Messages:
        story, subject = self.story, clause.subject
        tables: dict[Test, tuple[str, Container[str]]] = {
            Test.HAS: ("O item", self.things),
            Test.REP: ("A facção", story.factions),
            Test.ALLY: ("A facção", story.factions),
            Test.QUEST: ("A missão", story.quests),
            Test.TYPE: ("O tipo", tuple(Type)),
            Test.TALKED: ("A conversa", story.conversations),
            Test.DON: ("O dom", story.dons),
            Test.WITH: ("O personagem", story.characters),
            Test.VISITED: ("O mapa", story.maps),
        }
        if clause.test in tables:
            what, among = tables[clause.test]
            yield from _known(what, subject, among)
        if clause.test is Test.FLAG and subject not in self.flags:
            yield f"A marca “{subject}” nunca é posta: nenhuma conversa tem “set {subject}”."
        if clause.test is Test.TALKED and not subject:
            yield "Aqui, “talked” precisa do nome de uma conversa."
        if clause.test is Test.QUEST and subject in story.quests:
            if clause.stage in (ACTIVE, FAILED) and clause.sign != "=":
                yield f"“{clause.stage}” só se compara com “=”."
            elif clause.stage != ACTIVE:
                yield from self._stage(story.quests[subject], clause.stage)

    def _stage(self, quest: Quest, stage: str) -> Messages:
        if stage == FAILED and not quest.failed:
            yield f"A missão “{quest.id}” não pode falhar: falta o texto “failed”."
        elif stage != FAILED and quest.rank(stage) is None:
            yield f"A missão “{quest.id}” não tem a etapa “{stage}”."

    def _effect(self, effect: Effect) -> Messages:
        story, subject = self.story, effect.subject
        tables: dict[Verb, tuple[str, Container[str]]] = {
            Verb.CLEAR: ("A marca", self.flags),
            Verb.GIVE: ("O item", self.things),
            Verb.TAKE: ("O item", self.things),
            Verb.REP: ("A facção", story.factions),
            Verb.QUEST: ("A missão", story.quests),
            Verb.DON: ("O dom", story.dons),
            Verb.FINISH: ("O capítulo", story.chapter_by_id),
            Verb.ENDING: ("O final", story.endings),
        }
        if effect.verb in tables:
            what, among = tables[effect.verb]
            yield from _known(what, subject, among)
        match effect.verb:
            case Verb.TRAVEL:
                yield from self._spot(subject)
            case Verb.REP if abs(effect.amount) > MOST_REPUTATION:
                yield f"A reputação muda no máximo {MOST_REPUTATION} de cada vez."
            case Verb.QUEST if effect.stage == NEW:
                yield "Uma missão só anda para a frente."
            case Verb.QUEST if subject in story.quests:
                yield from self._stage(story.quests[subject], effect.stage)
            case Verb.RECRUIT | Verb.DISMISS:
                if effect.verb is Verb.RECRUIT or subject not in story.factions:
                    yield from self._fighter(subject)
            case Verb.TRAIN if effect.amount > MAX_LEVEL:
                yield f"O nível vai até {MAX_LEVEL}."

    def _fighter(self, key: str) -> Messages:
        yield from _known("O personagem", key, self.story.characters)
        if key in self.story.characters and self.story.characters[key].person:
            yield f"“{key}” é humano, e humanos não lutam."

    def _foe(self, foe: Foe) -> Messages:
        if foe.who in self.story.characters:
            yield from self._fighter(foe.who)
        elif foe.who not in (WILD, ALPHA):
            yield from self._species(foe.who)
        if foe.level is not None and not 1 <= foe.level <= MAX_LEVEL:
            yield f"O nível vai de 1 a {MAX_LEVEL}."
