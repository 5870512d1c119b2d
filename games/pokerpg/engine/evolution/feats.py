"""Counts what a Pokémon goes through, where one of its evolutions asks for it."""

from collections.abc import Sequence
from functools import cache

from games.pokerpg.engine.battle.api import Battle, Damaged, Event, Fainted
from games.pokerpg.engine.evolution.paths import paths_of
from games.pokerpg.engine.evolution.requirements import Achieved
from games.pokerpg.engine.pokemon import Feat, Pokemon

IN_ONE_BATTLE = (Feat.CRITICALS, Feat.DAMAGE_ENDURED)


@cache
def goals_of(species_id: str) -> dict[Feat, int]:
    return {
        each.feat: each.goal
        for path in paths_of(species_id)
        for each in path.requirements
        if isinstance(each, Achieved)
    }


def advance(pokemon: Pokemon, feat: Feat, amount: int = 1) -> bool:
    """Whether this is what completes the feat."""
    goal, count = goals_of(pokemon.species_id).get(feat, 0), pokemon.feats.get(feat, 0)
    if count >= goal or not amount:
        return False
    pokemon.feats[feat] = min(goal, count + amount)
    return count + amount >= goal


def watch(battle: Battle, events: Sequence[Event]) -> list[int]:
    """Counts what a turn did for our side. Returns the uids of those who completed a feat."""
    return [
        fighter.uid
        for fighter in battle.ours.fighters
        for feat in goals_of(fighter.pokemon.species_id)
        for event in events
        if advance(fighter.pokemon, feat, _worth(event, feat, fighter.pokemon, battle))
    ]


def drop_unfinished(pokemon: Pokemon) -> None:
    """After a battle, what had to be done within one starts over."""
    for feat, goal in goals_of(pokemon.species_id).items():
        if feat in IN_ONE_BATTLE and pokemon.feats.get(feat, goal) < goal:
            del pokemon.feats[feat]


def _worth(event: Event, feat: Feat, pokemon: Pokemon, battle: Battle) -> int:
    match feat, event:
        case Feat.CRITICALS, Damaged(by=pokemon.uid, is_critical=True):
            return 1
        case Feat.DAMAGE_ENDURED, Damaged(uid=pokemon.uid, amount=amount, hp=hp) if hp:
            return amount
        case Feat.RECOIL, Damaged(uid=pokemon.uid, amount=amount, credit=credit):
            return amount if credit.id == "recoil" else 0
        case Feat.PEERS_BEATEN, Fainted(uid=uid) if pokemon.hp:
            foes = [foe.pokemon for foe in battle.theirs.fighters if foe.uid == uid]
            return sum(foe.species_id == pokemon.species_id for foe in foes)
    return 0
