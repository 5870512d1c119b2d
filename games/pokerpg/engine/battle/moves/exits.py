"""Moves that take the user or the target off the field, or stand in for a switch."""

from games.pokerpg.engine.battle.changes.conditions import add_side_condition, add_volatile, discard
from games.pokerpg.engine.battle.changes.health import pay_hp, restore_hp
from games.pokerpg.engine.battle.changes.presence import drive_out, step_out
from games.pokerpg.engine.battle.changes.stages import boost, set_stages
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.hooks.amounts import rounded_share
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import SideCondition
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.substitute import Substitute
from games.pokerpg.engine.battle.moves.support.partners import AtAlly, most_wounded
from games.pokerpg.engine.battle.state.fighter import MAX_STAGE, Fighter, Presence, no_stages
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.stats import Stat


@move("uturn", "voltswitch", "flipturn")
class HitAndRun(MoveRule):
    def affect_user(self, use: MoveUse) -> None:
        step_out(use.user)


@move("roar", "whirlwind", "dragontail", "circlethrow")
class DrivesOut(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        return drive_out(hit.target, hit.use)


@move("teleport", "chillyreception")
class Leaves(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        return step_out(hit.user)


@move("partingshot")
class PartingShot(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        has_lowered = boost(hit.target, {Stat.ATTACK: -1, Stat.SP_ATTACK: -1}, hit.use)
        if has_lowered or hit.target.has_ability("mirrorarmor"):
            step_out(hit.user)
        return has_lowered


@move("shedtail")
class ShedTail(MoveRule):
    replaces_payload = True

    def on_hit(self, hit: Hit) -> bool:
        user = hit.user
        cost = rounded_share(user.max_hp, (1, 2))
        if user.hp <= cost or "substitute" in user.volatiles or not step_out(user):
            return False
        pay_hp(user, cost, hit.use)
        add_side_condition(user.side, ShedSkin.id, hit.use, user.slot)
        return True


@condition("shedtail")
class ShedSkin(SideCondition):
    """A substitute that waits for whoever next takes the place."""

    def on_entry(self, fighter: Fighter) -> None:
        if fighter.slot == self.slot:
            discard(self)
            if (doll := add_volatile(fighter, Substitute, self)) and self.actor:
                doll.hp = self.actor.share(4)


@move("batonpass")
class BatonPass(AtAlly):
    def on_hit(self, hit: Hit) -> bool:
        giver, heir = hit.user, hit.target
        if not any(giver.stages.values()):
            return False
        hit.use.announce("passes", giver, heir)
        sums = {stat: stage + heir.stages[stat] for stat, stage in giver.stages.items()}
        kept = {stat: max(-MAX_STAGE, min(MAX_STAGE, stage)) for stat, stage in sums.items()}
        set_stages(heir, kept, hit.use)
        set_stages(giver, no_stages(), hit.use)
        return True


@move("healingwish")
class HealingWish(MoveRule):
    replaces_payload = True

    def needs_it(self, companion: Fighter) -> bool:
        return not companion.is_at_full_hp or companion.status is not None

    def restore(self, companion: Fighter, use: MoveUse) -> None:
        restore_hp(companion, companion.max_hp, use)
        cure(companion, use)

    def fails(self, use: MoveUse) -> bool:
        return not self._needy(use.user)

    def on_hit(self, hit: Hit) -> bool:
        self.restore(most_wounded(self._needy(hit.user)), hit.use)
        return True

    def _needy(self, user: Fighter) -> list[Fighter]:
        return [each for each in user.allies + user.side.reserves if self.needs_it(each)]


@move("lunardance")
class LunarDance(HealingWish):
    def needs_it(self, companion: Fighter) -> bool:
        is_tired = any(known.pp < known.max_pp for known in companion.moves)
        return is_tired or super().needs_it(companion)

    def restore(self, companion: Fighter, use: MoveUse) -> None:
        super().restore(companion, use)
        for known in companion.moves:
            known.pp = known.max_pp


@move("revivalblessing")
class RevivalBlessing(MoveRule):
    replaces_payload = True

    def on_hit(self, hit: Hit) -> bool:
        for fallen in hit.user.side.fighters:
            if fallen.presence is Presence.FAINTED:
                fallen.presence = Presence.RESERVE
                restore_hp(fallen, fallen.share(2), hit.use)
                return True
        return False
