"""The skills (Perícias). Each takes its user's turn, acts before any move and costs no PP."""

from collections.abc import Callable
from enum import Enum, auto

from games.pokerpg.engine.battle.changes.conditions import (
    add_side_condition,
    add_volatile,
    remove_volatile,
)
from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.events import Kind, SkillUsed
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X1_25, Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause, SideCondition, Volatile
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.luck import CRITICAL_ODDS
from games.pokerpg.engine.battle.saga.callings import COOLDOWNS, CRAFTS, Skill
from games.pokerpg.engine.battle.saga.formation import Formation, Provoking, formation_in
from games.pokerpg.engine.battle.saga.guard import POINT, is_first_time, wear_guard
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.actions import Intervene
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import Status

#: Mending gives back one of so many parts of the HP.
MENDED_PARTS = 3
BY_RUNE = 2 * POINT
BY_HEX = POINT // 2


class Hitch(Enum):
    """Why a skill cannot be used."""

    COOLING = auto()
    HELPLESS = auto()
    NOBODY_HURT = auto()
    NOBODY_ILL = auto()
    ALREADY_PRIMED = auto()


class SkillUse(Cause):
    kind = Kind.RULE
    id = "skill"

    def __init__(self, user: Fighter, target: Fighter) -> None:
        self.user = user
        self.target = target

    @property
    def actor(self) -> Fighter:
        return self.user


def skills_of(member: Fighter) -> tuple[Skill, ...]:
    formation = formation_in(member.battle)
    calling = formation.callings.get(member.uid) if formation else None
    return CRAFTS[calling].skills if calling else ()


def rounds_to_wait(member: Fighter, skill: Skill) -> int:
    ready_on = _formation(member).ready_on.get(f"{member.uid} {skill}", 0)
    return max(0, ready_on - member.battle.turn)


def hitch(member: Fighter, skill: Skill) -> Hitch | None:
    party = member.side.standing
    if rounds_to_wait(member, skill):
        return Hitch.COOLING
    if member.status in (Status.SLEEP, Status.FREEZE):
        return Hitch.HELPLESS
    if skill is Skill.MEND and all(each.is_at_full_hp for each in party):
        return Hitch.NOBODY_HURT
    if skill is Skill.CLEANSE and not any(each.status or each.is_confused for each in party):
        return Hitch.NOBODY_ILL
    return Hitch.ALREADY_PRIMED if member.volatile(Primed) else None


def skill_targets(member: Fighter, skill: Skill) -> list[Fighter]:
    """Empty where it leaves no choice."""
    return member.foes if skill is Skill.HEX else []


def use_skill(member: Fighter, skill: Skill, target: int | None = None) -> Intervene:
    """Trusted, as every action is: check `hitch` first."""

    def act(_: object) -> None:
        battle = member.battle
        # Whoever was chosen may have taken a snack and left.
        foes = sorted(skill_targets(member, skill), key=lambda foe: foe.uid != target)
        use = SkillUse(member, foes[0] if foes else member)
        _formation(member).ready_on[f"{member.uid} {skill}"] = battle.turn + 1 + COOLDOWNS[skill]
        member.stint.actions += 1
        battle.events.append(SkillUsed(member.uid, skill))
        if not _EFFECTS[skill](use):
            use.announce("wasted", member)

    return Intervene(act)


def most_wounded(party: list[Fighter]) -> Fighter:
    return min(party, key=lambda each: 1000 * each.hp // each.max_hp)


def _formation(member: Fighter) -> Formation:
    formation = formation_in(member.battle)
    assert formation is not None
    return formation


def _provoke(use: SkillUse) -> bool:
    add_volatile(use.user, Provoking, use)
    boost(use.user, {Stat.DEFENSE: 1}, use)
    return True


def _mend(use: SkillUse) -> bool:
    patient, mended = most_wounded(use.user.side.standing), _formation(use.user).mended
    gained = heal(patient, patient.share(MENDED_PARTS), use)
    mended[use.user.uid] = mended.get(use.user.uid, 0) + gained
    return gained > 0


def _cleanse(use: SkillUse) -> bool:
    party = use.user.side.standing
    return sum(cure(each, use) + remove_volatile(each, "confusion") for each in party) > 0


def _hex(use: SkillUse) -> bool:
    if use.target is use.user:
        return False
    add_volatile(use.target, Hexed, use)
    wear_guard(use.target, BY_HEX)
    return True


def _sing(use: SkillUse) -> bool:
    party = use.user.side.standing
    return sum(boost(each, {Stat.ATTACK: 1, Stat.SPEED: 1}, use) for each in party) > 0


@condition("bulwark")
class Bulwark(SideCondition):
    duration = 1

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        damage.times(X0_5)


@condition("hexed")
class Hexed(Volatile):
    duration = 2

    def restart(self, cause: Cause) -> bool:
        self.turns_left = self.duration
        return True

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        damage.times(X1_25)


class Primed(Volatile):
    """It waits for its holder's next attack: a status move, or a turn spent charging, keeps it."""

    def after_move(self, use: MoveUse) -> None:
        if use.is_attack and not use.is_excused:
            remove_volatile(self.holder, self.id)


@condition("rune")
class Rune(Primed):
    @hook(Hears.FOES, When.LAST)
    def modify_effectiveness(self, hit: Hit) -> None:
        if hit.user is self.holder:
            hit.effectiveness = max(0, hit.effectiveness)

    def after_damaging(self, hit: Hit) -> None:
        if is_first_time(hit, self.id):
            wear_guard(hit.target, BY_RUNE)


@condition("trueaim")
class TrueAim(Primed):
    def never_misses(self, hit: Hit) -> bool:
        return hit.use.is_attack and not hit.use.move.is_one_hit_knockout

    def modify_critical_stage(self, hit: Hit, stage: Amount) -> None:
        stage.value += len(CRITICAL_ODDS)


_EFFECTS: dict[Skill, Callable[[SkillUse], object]] = {
    Skill.PROVOKE: _provoke,
    Skill.BULWARK: lambda use: add_side_condition(use.user.side, Bulwark.id, use),
    Skill.MEND: _mend,
    Skill.CLEANSE: _cleanse,
    Skill.RUNE: lambda use: add_volatile(use.user, Rune, use),
    Skill.TRUE_AIM: lambda use: add_volatile(use.user, TrueAim, use),
    Skill.HEX: _hex,
    Skill.ANTHEM: _sing,
}
