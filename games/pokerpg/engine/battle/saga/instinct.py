"""When a member whom nobody commands spends its turn on a skill."""

from collections.abc import Collection

from games.pokerpg.engine.battle.saga.callings import Skill
from games.pokerpg.engine.battle.saga.formation import PROVOKED_THREAT, formation_in
from games.pokerpg.engine.battle.saga.guard import Ruin
from games.pokerpg.engine.battle.saga.skills import (
    MENDED_PARTS,
    Hexed,
    hitch,
    most_wounded,
    skills_of,
)
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.dex.stats import Stat

#: The Bard sings until the party's Attack stands this high.
_ENOUGH_SONG = 1
#: Breaking a Guard pays against a foe that would last so many more rounds.
_SIEGE = 3


def skill_to_use(member: Fighter, taken: Collection[Skill]) -> tuple[Skill, int] | None:
    """With the foe that it has in mind. `taken` is what others have chosen for this round."""
    if not member.foes:
        return None
    foe = max(member.foes, key=lambda each: each.hp)
    covered = {*taken} - {Skill.RUNE, Skill.TRUE_AIM}
    ready = [each for each in skills_of(member) if each not in covered and not hitch(member, each)]
    return next(((skill, foe.uid) for skill in ready if _pays(member, skill, foe)), None)


def _pays(member: Fighter, skill: Skill, foe: Fighter) -> bool:
    battle, party = member.battle, member.side.standing
    formation = formation_in(battle)
    assert formation
    quarry = battle.fighter(formation.quarry or member.uid)
    is_ruined = foe.volatile(Ruin) is not None
    # A round spent preparing is lost on foes who would fall to one round of plain blows.
    is_long = 3 * foe.hp > sum(each.max_hp for each in party)
    is_cornered = len(member.foes) == 1
    # At the pace at which the party has dealt damage so far.
    rounds_left = foe.hp * (battle.turn - 1) // max(1, sum(formation.dealt.values()))
    match skill:
        case Skill.MEND:
            patient = most_wounded(party)
            return patient.max_hp - patient.hp >= patient.share(MENDED_PARTS)
        case Skill.CLEANSE:
            return is_long and any(each.status for each in party)
        case Skill.PROVOKE:
            would_tell = PROVOKED_THREAT * formation.threat(member) > formation.threat(quarry)
            is_fitter = quarry is not member and member.hp > quarry.hp
            return is_long and not is_ruined and is_fitter and would_tell
        case Skill.BULWARK:
            return is_long and not is_ruined and len(party) > 2
        case Skill.RUNE | Skill.TRUE_AIM:
            return is_cornered and not is_ruined and len(party) > 1 and rounds_left >= _SIEGE
        case Skill.HEX:
            return is_cornered and len(party) > 2 and rounds_left > 1 and not foe.volatile(Hexed)
        case Skill.ANTHEM:
            return is_long and len(party) > 1 and member.stages[Stat.ATTACK] < _ENOUGH_SONG
