"""The six callings (ofícios): which one a species takes up, and what each one brings."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

from games.pokerpg.engine.dex.moves import MOVES, Category, Move, Target
from games.pokerpg.engine.dex.species import SPECIES, Species


class Calling(StrEnum):
    """A tie goes to the first."""

    GUARDIAN = "guardian"
    HEALER = "healer"
    ARCANIST = "arcanist"
    WARRIOR = "warrior"
    ENCHANTER = "enchanter"
    BARD = "bard"


class Skill(StrEnum):
    PROVOKE = "provoke"
    BULWARK = "bulwark"
    MEND = "mend"
    CLEANSE = "cleanse"
    RUNE = "rune"
    TRUE_AIM = "true_aim"
    HEX = "hex"
    ANTHEM = "anthem"


@dataclass(frozen=True, slots=True)
class Craft:
    #: How much threat comes of what it does, and how much of its maximum HP.
    weight: Fraction
    presence: Fraction
    skills: tuple[Skill, ...]


CRAFTS = {
    Calling.GUARDIAN: Craft(Fraction(2), Fraction(1), (Skill.PROVOKE, Skill.BULWARK)),
    Calling.HEALER: Craft(Fraction("1.5"), Fraction("0.2"), (Skill.MEND, Skill.CLEANSE)),
    Calling.ARCANIST: Craft(Fraction(1), Fraction("0.1"), (Skill.RUNE,)),
    Calling.WARRIOR: Craft(Fraction(1), Fraction("0.1"), (Skill.TRUE_AIM,)),
    Calling.ENCHANTER: Craft(Fraction("1.2"), Fraction("0.1"), (Skill.HEX,)),
    Calling.BARD: Craft(Fraction("1.2"), Fraction("0.1"), (Skill.ANTHEM,)),
}
#: The rounds for which a skill is out of reach after the one in which it is used.
COOLDOWNS = {
    Skill.PROVOKE: 3,
    Skill.BULWARK: 5,
    Skill.MEND: 2,
    Skill.CLEANSE: 4,
    Skill.RUNE: 3,
    Skill.TRUE_AIM: 3,
    Skill.HEX: 4,
    Skill.ANTHEM: 4,
}

_HEALS_AN_ALLY = frozenset(
    {
        *("healpulse", "floralhealing", "lifedew", "junglehealing", "lunarblessing"),
        *("pollenpuff", "wish", "healingwish", "lunardance", "aromatherapy", "healbell"),
    }
)
_AT_FOES = (Target.ONE, Target.ONE_AT_ANY_RANGE, Target.FOE, Target.ALL_FOES, Target.ALL_OTHERS)
_AT_FRIENDS = (
    *(Target.ALLY, Target.USER_OR_ALLY, Target.USER_AND_ALLIES),
    *(Target.OWN_SIDE, Target.OWN_TEAM),
)


@cache
def calling_for(species_id: str) -> Calling:
    scores = aptitudes(SPECIES[species_id])
    return max((each for each in Calling if each in scores), key=scores.__getitem__)


def aptitudes(species: Species) -> dict[Calling, Fraction]:
    """For the callings open to it.

    Moves count if learnt by level, as discs teach nearly everyone to hinder. Those of support
    count however they are learnt: by level alone, no species would be a Bard.
    """
    total = sum(species.stats)
    hp, attack, defense, sp_attack, sp_defense, speed = (Fraction(n, total) for n in species.stats)
    learnt = {move_id for _, move_id in species.learnset.by_level}
    tricks = [MOVES[each] for each in learnt if MOVES[each].category is Category.STATUS]
    scores = {
        Calling.GUARDIAN: (defense + sp_defense) / 2 + Fraction("0.3") * hp,
        Calling.ARCANIST: sp_attack + Fraction("0.3") * speed,
        Calling.WARRIOR: attack + Fraction("0.3") * speed,
    }
    if learnt & _HEALS_AN_ALLY:
        gift = Fraction("0.11" if any(map(_heals_itself, tricks)) else "0.08")
        scores[Calling.HEALER] = Fraction("0.6") * hp + Fraction("0.4") * sp_defense + gift
    if hindrances := sum(map(_hinders, tricks)):
        scores[Calling.ENCHANTER] = Fraction("0.18") + Fraction("0.012") * min(hindrances, 10)
    learnable = {*learnt, *species.learnset.taught, *species.learnset.egg}
    if supports := sum(MOVES[each].target in _AT_FRIENDS for each in learnable):
        scores[Calling.BARD] = Fraction("0.18") + Fraction("0.015") * min(supports, 8)
    return scores


def _heals_itself(move: Move) -> bool:
    return "heal" in move.flags and move.target is Target.USER and move.id not in _HEALS_AN_ALLY


def _hinders(move: Move) -> bool:
    payload = move.on_target
    if payload is None or move.target not in _AT_FOES:
        return False
    return bool(payload.status or payload.volatile or any(n < 0 for n in payload.stages.values()))
