"""Plays a story with no battles, to look for dead ends and for a way to each ending and quest."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.pokerpg.engine.bot.saga.guide import Guide
from games.pokerpg.engine.bot.saga.wants import Aim
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.commands import Walk
from games.pokerpg.engine.pokemon import MAX_LEVEL
from games.pokerpg.engine.saga.checks import index
from games.pokerpg.engine.saga.story.conditions import DONE, Test
from games.pokerpg.engine.saga.story.model import Story
from games.pokerpg.engine.saga.world.progress import Pause, Progress
from games.pokerpg.engine.saga.world.rehearsal import StandIns
from games.pokerpg.engine.saga.world.world import Bout, World, new_progress

MOST_MOVES = 40_000
SEEDS_PER_AIM = 12
MONEY_PER_FIGHT = 150
FORTUNE = 1_000_000
#: A whimsical rehearsal loses one fight in so many, and flees another.
FIGHTS_PER_DEFEAT = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class Rehearsed:
    seed: int
    progress: Progress
    is_dead_end: bool

    @property
    def quests_done(self) -> set[str]:
        return quests_done(self.progress)

    def meets(self, aim: Aim) -> bool:
        has_quest = not aim.quest or aim.quest in self.quests_done
        return not self.is_dead_end and has_quest and aim.ending in ("", self.progress.ending)


def quests_done(progress: Progress) -> set[str]:
    return {key for key in progress.quests if progress.stage_of(key) == DONE}


def goods_asked_for(story: Story) -> dict[str, int]:
    """The bag items that some condition counts."""
    goods: dict[str, int] = {}
    for _, condition in index.conditions(story):
        for clause in condition.clauses:
            if clause.test is Test.HAS and clause.subject not in story.key_items:
                goods[clause.subject] = max(goods.get(clause.subject, 0), clause.amount)
    return goods


def rehearse(story: Story, aim: Aim, seed: int) -> Rehearsed:
    dice = Dice.seeded(seed, "rehearsal")
    party = StandIns(
        types=[dice.pick(list(Type))],
        factions=[dice.pick(["", *story.factions]) for _ in range(dice.below(4))],
        allegiances={key: character.faction for key, character in story.characters.items()},
    )
    world, guide = World(story, new_progress(), party), Guide(story, aim, seed)
    progress, goods = world.progress, goods_asked_for(story)
    for _ in range(MOST_MOVES):
        world.carry_on()
        if progress.ending:
            break
        if progress.talk and progress.talk.pause is Pause.SHOP:
            party.bag |= goods
            world.leave_shop()
        elif progress.talk and progress.talk.pause is Pause.FIGHT:
            party.money += MONEY_PER_FIGHT
            roll = dice.below(FIGHTS_PER_DEFEAT) if aim.is_whimsical else -1
            bout = {0: Bout.LOST, 1: Bout.FLED}.get(roll, Bout.WON)
            world.end_fight(bout)
            if bout is not Bout.WON:
                guide.forgive()
        elif progress.talk:
            world.reply(guide.answer(world).answer)
        elif guide.plan(world):
            move = guide.advance(world)
            if isinstance(move, Walk):
                world.walk(move.steps)
            else:
                world.interact(move.target)
        elif party.level < MAX_LEVEL and not world.is_over:
            # What time in the grass and a trip to the shop would give.
            party.level, party.money = MAX_LEVEL, FORTUNE
            party.bag |= goods
        else:
            break
    return Rehearsed(seed=seed, progress=progress, is_dead_end=not world.is_over)


def steer(story: Story, aim: Aim, first_seed: int) -> Rehearsed | None:
    """The first rehearsal that meets the aim. Its seed is the one to play with."""
    runs = (rehearse(story, aim, seed) for seed in range(first_seed, first_seed + SEEDS_PER_AIM))
    return next((run for run in runs if run.meets(aim)), None)


def tour(story: Story, first_seed: int) -> Iterator[tuple[Aim, Rehearsed | None]]:
    """Aims at each ending, then at each quest that no rehearsal has completed yet."""
    done: set[str] = set()
    aims = [Aim(ending=key) for key in story.endings] or [Aim()]
    for aim in (*aims, *(Aim(quest=key) for key in story.quests)):
        if aim.quest not in done:
            run = steer(story, aim, first_seed)
            done |= run.quests_done if run else set()
            yield aim, run
