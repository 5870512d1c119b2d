"""What the bot does with a round of a Saga's battle."""

from collections.abc import Iterator

from games.pokerpg.engine.battle.saga.skills import most_wounded
from games.pokerpg.engine.bot import friends
from games.pokerpg.engine.bot.tactics import PATIENCE, potions
from games.pokerpg.engine.journey.commands import Command, Flee, PlayRound
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.saga.play.party import progress_of


def wishes(now: Situation) -> Iterator[Command]:
    """Moves and skills are left to the party's own instinct, which knows Guard and Ruin."""
    encounter = now.encounter
    battle = encounter.battle
    party = battle.ours.standing
    weakest = most_wounded(party)
    has_stakes = not progress_of(now).may_lose
    is_spent = all(member.is_down_to(3) for member in party)
    is_wild = encounter.kind is EncounterKind.WILD
    yield from friends.in_battle(now, is_safe=not weakest.is_down_to(2))
    if battle.turn > PATIENCE[encounter.kind] or (is_wild and is_spent):
        yield Flee()
    if weakest.is_down_to(3) and (not is_wild or weakest.uid == now.hero.uid):
        yield from potions(now, weakest.pokemon, at_least=weakest.max_hp // 3)
    if has_stakes and is_spent:
        yield Flee()
    yield PlayRound()
