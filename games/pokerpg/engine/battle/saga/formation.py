"""The party's callings and threat, and whom the foes go for because of them."""

from dataclasses import field
from fractions import Fraction

from games.pokerpg.engine.battle.events import QuarryChanged
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import FieldCondition, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.saga.callings import CRAFTS, Calling
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.pending import Faint, HpChange
from games.pokerpg.engine.battle.turn.targeting import AT_CHOSEN_FOE
from games.pokerpg.engine.battle.turn.using import locked_move

#: In percent, how often a foe goes for someone other than the greatest threat.
STRAYING = 10
HEALING_THREAT = Fraction(3, 2)
PROVOKED_THREAT = 3


def formation_in(battle: Battle) -> "Formation | None":
    found = battle.condition(Formation.id)
    return found if isinstance(found, Formation) else None


def quarry_in(battle: Battle) -> int | None:
    formation = formation_in(battle)
    return formation.quarry if formation else None


@condition("provoking")
class Provoking(Volatile):
    duration = 2


@condition("formation")
class Formation(FieldCondition):
    """All by uid. It is the field's, so that a member who faints or steps out forgets nothing."""

    callings: dict[int, Calling] = field(default_factory=dict)
    dealt: dict[int, int] = field(default_factory=dict)
    mended: dict[int, int] = field(default_factory=dict)
    #: The turn on which a skill is back, by "uid skill".
    ready_on: dict[str, int] = field(default_factory=dict)
    #: Whom the foes are after. The blows of a round change it only for the next.
    quarry: int | None = None

    def threat(self, member: Fighter) -> int:
        uid, craft = member.uid, CRAFTS[self.callings[member.uid]]
        deeds = self.dealt.get(uid, 0) + HEALING_THREAT * self.mended.get(uid, 0)
        threat = craft.weight * deeds + craft.presence * member.max_hp
        return int(threat * (PROVOKED_THREAT if member.volatile(Provoking) else 1))

    def greatest_threat(self) -> int | None:
        """Of equals, the one that the foes are after already, or else the sturdier."""
        standing = self.battle.ours.standing
        if not standing:
            return None
        return max(standing, key=lambda one: (self.threat(one), one.uid == self.quarry, one.hp)).uid

    def reconsider(self) -> None:
        before, self.quarry = self.quarry, self.greatest_threat()
        if self.quarry is not None and self.quarry != before and self.battle.theirs.standing:
            self.battle.events.append(QuarryChanged(self.quarry))

    def after_hp_lost(self, harm: HpChange) -> None:
        if harm.source and harm.is_from_foe and harm.target.side is self.battle.theirs:
            self.dealt[harm.source.uid] = self.dealt.get(harm.source.uid, 0) + harm.amount

    @hook(order=When.FIRST)
    def before_moves(self) -> None:
        """Skills have acted by now, so a provocation tells in the round in which it is made."""
        self.reconsider()
        self._aim_foes()

    def on_faint(self, faint: Faint) -> None:
        if faint.target.uid == self.quarry:
            self.reconsider()
            self._aim_foes()

    def on_entry(self, fighter: Fighter) -> None:
        self.reconsider()

    @hook(order=When.LAST)
    def end_of_turn(self) -> None:
        self.reconsider()

    def _aim_foes(self) -> None:
        battle = self.battle
        if self.quarry is None:
            return
        quarry = battle.fighter(self.quarry)
        for use in battle.queue:
            is_aimed = use.aim in AT_CHOSEN_FOE and not locked_move(use.user)
            is_at_friend = use.target is not None and use.target.side is battle.theirs
            if use.user.side is battle.theirs and is_aimed and not is_at_friend:
                strays = quarry.allies and battle.luck.chance(STRAYING)
                use.target = battle.luck.pick(quarry.allies) if strays else quarry
