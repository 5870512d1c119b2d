"""Attacks that pay back the damage that their user took."""

from games.pokerpg.engine.battle.changes.conditions import discard, remove_volatile
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Survival
from games.pokerpg.engine.battle.state.fighter import Attack, Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.battle.turn.targeting import settle_target
from games.pokerpg.engine.dex.moves import Category


def pays_back(*ids: str, categories: tuple[Category, ...], halves: int) -> None:
    def last_blow(user: Fighter) -> Attack | None:
        for attack in reversed(user.this_turn.attacks_taken):
            is_from_foe = user.battle.fighter(attack.by).side is not user.side
            if is_from_foe and attack.category in categories and attack.damage is not None:
                return attack
        return None

    @move(*ids)
    class Counter(MoveRule):
        is_foreseeable = False

        def modify_move(self, use: MoveUse) -> None:
            if blow := last_blow(use.user):
                use.target = use.battle.fighter(blow.by)
                settle_target(use)

        def fails(self, use: MoveUse) -> bool:
            return last_blow(use.user) is None

        def fixed_damage(self, hit: Hit) -> int:
            blow = last_blow(hit.user)
            return max(1, (blow.damage or 0) * halves // 2) if blow else 1


pays_back("counter", categories=(Category.PHYSICAL,), halves=4)
pays_back("mirrorcoat", categories=(Category.SPECIAL,), halves=4)
pays_back("metalburst", "comeuppance", categories=tuple(Category), halves=3)


@condition("bide")
class Biding(Volatile):
    duration = 3
    endured: int = 0
    last_attacker: int | None = None

    def locked_move(self, fighter: Fighter) -> str:
        return self.id

    @hook(order=Survival.TALLY)
    def modify_harm(self, harm: HpChange) -> None:
        if harm.cause.kind is Kind.MOVE and harm.source:
            self.endured += harm.amount
            self.last_attacker = harm.source.uid

    def after_move_prevented(self, use: MoveUse) -> None:
        discard(self)


@move("bide")
class Bide(MoveRule):
    is_foreseeable = False

    def is_interrupted(self, use: MoveUse) -> bool:
        biding = use.user.volatile(Biding)
        if biding is None or biding.turns_left == 1:
            return False
        biding.announce("waits", use.user)
        return True

    def choose_targets(self, use: MoveUse, usual: list[Fighter]) -> list[Fighter]:
        biding = use.user.volatile(Biding)
        if biding is None:
            return usual
        use.on_target, use.flags = None, frozenset({"contact"})
        use.ignores_immunity = False
        use.never_misses = use.skips_aftermath = True
        if biding.last_attacker is None:
            return []
        attacker = use.battle.fighter(biding.last_attacker)
        return [attacker] if attacker.is_standing else use.user.foes[:1]

    def fixed_damage(self, hit: Hit) -> int | None:
        biding = hit.user.volatile(Biding)
        return 2 * biding.endured if biding else None

    def after_move(self, use: MoveUse) -> None:
        if use.is_locked_in:
            remove_volatile(use.user, Biding)
