"""Moves that silence, replace or swap an ability."""

from collections.abc import Callable

from games.pokerpg.engine.battle.changes.conditions import add_volatile
from games.pokerpg.engine.battle.changes.copying import swap_abilities
from games.pokerpg.engine.battle.changes.identity import set_ability
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.attacks.side_effects import FollowsThrough
from games.pokerpg.engine.battle.moves.support.partners import AtEitherSide
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse


@move("gastroacid")
class GastroAcid(MoveRule):
    def fails_on(self, hit: Hit) -> bool:
        return "cantsuppress" in hit.target.ability.flags


@condition("gastroacid")
class Suppressed(Volatile):
    def start(self, cause: Cause) -> None:
        self.holder.ability.on_end()

    def suppresses_ability(self, fighter: Fighter) -> bool:
        return fighter is self.holder


@move("coreenforcer")
class CoreEnforcer(FollowsThrough):
    def follow_through(self, hit: Hit) -> None:
        target = hit.target
        if not target.is_yet_to_act and "cantsuppress" not in target.ability.flags:
            add_volatile(target, Suppressed, hit.use)


def _give_ability(fighter: Fighter, ability_id: str, use: MoveUse) -> bool:
    if fighter.ability.id == ability_id or "cantsuppress" in fighter.ability.flags:
        return False
    use.announce("gains", fighter, detail=ability_id)
    return set_ability(fighter, ability_id)


def imposes(move_id: str, ability_for: Callable[[Fighter], str | None]) -> None:
    @move(move_id)
    class Imposes(MoveRule):
        def on_hit(self, hit: Hit) -> bool:
            target, imposed = hit.target, ability_for(hit.user)
            if imposed is None or target.ability.id == "truant":
                return False
            return _give_ability(target, imposed, hit.use)


imposes("simplebeam", lambda user: "simple")
imposes("worryseed", lambda user: "insomnia")
imposes("entrainment", lambda user: None if "noentrain" in user.ability.flags else user.ability.id)


def copies_ability(move_id: str, onto: Callable[[Fighter], list[Fighter]]) -> None:
    @move(move_id)
    class CopiesAbility(MoveRule):
        def on_hit(self, hit: Hit) -> bool:
            model = hit.target.ability
            if "failroleplay" in model.flags:
                return False
            return sum(_give_ability(each, model.id, hit.use) for each in onto(hit.user)) > 0


copies_ability("roleplay", lambda user: [user])
copies_ability("doodle", lambda user: user.side.standing)


@move("skillswap")
class SkillSwap(AtEitherSide):
    def fails_on(self, hit: Hit) -> bool:
        return any("failskillswap" in each.ability.flags for each in (hit.user, hit.target))

    def on_hit(self, hit: Hit) -> bool:
        hit.use.announce("swaps", hit.user, hit.target)
        return swap_abilities(hit.user, hit.target)
