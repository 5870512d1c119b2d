"""The bot between the Saga's battles: it follows its guide, and rests, shops and trains."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from games.pokerpg.engine.bot import outfitting, shopping
from games.pokerpg.engine.bot.itinerary import is_worn
from games.pokerpg.engine.bot.saga.errands import Errand
from games.pokerpg.engine.bot.saga.guide import Guide
from games.pokerpg.engine.bot.saga.rehearsing import goods_asked_for
from games.pokerpg.engine.bot.saga.wants import Aim
from games.pokerpg.engine.bot.tactics import potions
from games.pokerpg.engine.journey.commands import Buy, Command
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.pokemon import MAX_LEVEL
from games.pokerpg.engine.saga.play.fights import level_of
from games.pokerpg.engine.saga.play.party import outlook, progress_of, route_of
from games.pokerpg.engine.saga.story.effects import Verb
from games.pokerpg.engine.saga.story.model import Story
from games.pokerpg.engine.saga.story.script import Combat
from games.pokerpg.engine.saga.world.outlook import Outlook

#: It takes on foes up to so many levels above its own, until one beats it.
BOLDNESS = 2
LEVELS_AFTER_A_DEFEAT = 2
#: Where there is no grass to train in, it tries so often and then looks elsewhere.
TRIES_AT_ONE_LEVEL = 2
#: With nothing left to do, it trains this far in case the story asks for levels or money.
LEVELS_OF_HOPE = 6
#: In errands: doors, ferries and the last conversation.
NEAR, FAR = 3, 12


@dataclass(slots=True, kw_only=True)
class BossFight:
    chapter: int
    conversation: str
    boss_level: int
    level: int
    #: Fights sought only to train, since the boss before.
    training_fights: int
    is_won: bool = False


class Wayfarer:
    def __init__(self, story: Story, aim: Aim, seed: int) -> None:
        self.bosses: list[BossFight] = []
        self._guide = Guide(story, aim, seed)
        self._goods = goods_asked_for(story)
        #: By conversation, the level to reach before trying its fight again.
        self._lessons: dict[str, int] = {}
        #: The conversation of the battle under way, and the wins before it.
        self._battle: tuple[str, int] | None = None
        self._battles = 0
        self._defeats: Counter[tuple[str, int]] = Counter()
        self._training_fights = 0
        self._trains_until = 0
        self._stuck_at: int | None = None
        self._rested_after = self._outfitted_after = -1
        self._shopped_at: tuple[int, int] | None = None

    def observe(self, now: Situation) -> None:
        """Before each choice, in any phase."""
        journey, talk = now.journey, progress_of(now).talk
        if self._battle and (not journey.encounter or journey.tally.wins > self._battle[1]):
            self._learn_from(now, *self._battle)
        if journey.encounter and not self._battle:
            self._battle = (talk.conversation if talk else "", journey.tally.wins)
            self._training_fights += now.hero.level < self._trains_until
            if talk and journey.encounter.kind in (EncounterKind.ALPHA, EncounterKind.BOSS):
                self._note_boss(now, talk.conversation)

    def _note_boss(self, now: Situation, conversation: str) -> None:
        self.bosses.append(
            BossFight(
                chapter=progress_of(now).chapter,
                conversation=conversation,
                boss_level=max(foe.level for foe in now.encounter.battle.theirs.fighters),
                level=now.hero.level,
                training_fights=self._training_fights,
            )
        )
        self._training_fights = 0

    def _learn_from(self, now: Situation, conversation: str, wins: int) -> None:
        is_won = now.journey.tally.wins > wins
        self._battle, self._battles = None, self._battles + 1
        if self.bosses and self.bosses[-1].conversation == conversation:
            self.bosses[-1].is_won |= is_won
        if conversation and not is_won:
            self._lessons[conversation] = now.hero.level + LEVELS_AFTER_A_DEFEAT
            self._defeats[conversation, now.hero.level] += 1
            if self._defeats[conversation, now.hero.level] <= TRIES_AT_ONE_LEVEL:
                self._guide.forgive()

    def answer(self, now: Situation) -> Command:
        return self._guide.answer(outlook(now))

    def purchases(self, now: Situation) -> Iterator[Buy]:
        bag = now.journey.bag
        for item, count in self._goods.items():
            if count > bag.get(item, 0):
                yield Buy(item=item, quantity=count - bag.get(item, 0))

    def wishes(self, now: Situation) -> Iterator[Command]:
        """Each wish that is reached is the guide's last word, so nothing follows one that walks."""
        guide, world = self._guide, outlook(now)
        if self._outfitted_after != self._battles:
            wishes = outfitting.wishes(now)
            yield from (each for each in wishes if getattr(each, "item", "") not in self._goods)
            self._outfitted_after = self._battles
        is_training = now.hero.level < self._trains_until
        is_seeking = bool(guide.route) and guide.route[-1].mood.seeks in (Verb.HEAL, Verb.SHOP)
        has_plan = (is_seeking or not is_training) and guide.plan(world)
        self._stuck_at = None if has_plan else self._stuck_at or now.hero.level
        foes = self._foe_level(now, world, guide.route) if has_plan else 0
        is_weary = any(map(is_worn, now.journey.party)) or (foes and _is_scratched(now))
        if not is_seeking and (
            (is_weary and self._go_rest(now, world)) or self._go_shop(now, world)
        ):
            is_seeking = has_plan = True
        if is_worn(now.hero) and not (is_seeking and len(guide.route) == 1):
            yield from potions(now, now.hero)
        if not is_seeking:
            if has_plan:
                self._trains_until = self._level_needed(guide.route, foes)
            elif not is_training and self._stuck_at:
                self._trains_until = min(now.hero.level + 1, self._stuck_at + LEVELS_OF_HOPE)
            self._trains_until = min(self._trains_until, MAX_LEVEL)
            if now.hero.level < self._trains_until:
                if move := guide.graze(world):
                    yield move
                self._trains_until = 0
                has_plan = guide.plan(world)
        if has_plan:
            yield guide.advance(world)

    def _go_rest(self, now: Situation, world: Outlook) -> bool:
        if self._rested_after == self._battles:
            return False
        self._rested_after = self._battles
        is_urgent = is_worn(now.hero) or any(ally.is_fainted for ally in now.journey.allies)
        return self._guide.seek(world, Verb.HEAL, within=FAR if is_urgent else NEAR)

    def _go_shop(self, now: Situation, world: Outlook) -> bool:
        stage = (now.hero.level // 2, now.journey.tally.faints)
        if stage == self._shopped_at:
            return False
        self._shopped_at = stage
        has_needs = any(shopping.purchases(now)) or any(self.purchases(now))
        is_urgent = self._stuck_at is not None or now.journey.tally.faints > 1
        return has_needs and self._guide.seek(world, Verb.SHOP, within=FAR if is_urgent else NEAR)

    def _foe_level(self, now: Situation, world: Outlook, route: list[Errand]) -> int:
        """Of the strongest that the story will set on it along a route."""
        return max(
            (
                level_of(route_of(now, world.story.maps[errand.map]), foe)
                for errand in route
                for line in errand.lines
                if isinstance(step := world.script(errand.variant.talk).steps[line], Combat)
                for foe in step.foes
            ),
            default=0,
        )

    def _level_needed(self, route: list[Errand], foes: int) -> int:
        lessons = [self._lessons.get(errand.variant.talk, 0) for errand in route]
        return max(foes - BOLDNESS, *lessons) if foes else 0


def _is_scratched(now: Situation) -> bool:
    return any(10 * pokemon.hp < 9 * pokemon.max_hp for pokemon in now.journey.party)
