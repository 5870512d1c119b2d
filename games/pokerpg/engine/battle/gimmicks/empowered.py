"""What Z-Moves and Max Moves share: each is a plain, heavy blow made out of another move."""

from dataclasses import replace

from games.pokerpg.engine.battle.hooks.amounts import X0_25, Amount
from games.pokerpg.engine.battle.hooks.effect import Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import MOVES, Move, Target

_PIERCED = "pierced_protection"
#: They carry into the blow the type that their own rule gives them.
_SELF_TYPING = frozenset(
    {"weatherball", "terrainpulse", "judgment", "revelationdance", "aurawheel", "terablast"}
)


def as_it_would_be_typed(user: Fighter, move_id: str) -> MoveUse:
    probe = MoveUse(user, move_id)
    if move_id in _SELF_TYPING:
        probe.rule.modify_move(probe)
    return probe


def blow(probe: MoveUse, name: str, power: int) -> Move:
    """It keeps only the id, type, category and PP of the move that it is made of."""
    source = probe.move
    return replace(
        MOVES["pound"],
        id=source.id,
        name=name,
        type=probe.type or source.type,
        category=source.category,
        pp=source.pp,
        power=power,
        accuracy=None,
        target=Target.ONE,
        flags=frozenset({"protect"}),
    )


class Empowering(Volatile):
    """Its holder's blows keep their type, strike once, and get a quarter through Protect."""

    @hook(order=When.LAST)
    def modify_type(self, use: MoveUse) -> None:
        if use.is_empowered:
            use.type, use.marks = use.move.type, ()

    @hook(order=When.LAST)
    def before_hits(self, use: MoveUse) -> None:
        if use.is_empowered:
            use.strikes = use.move.strikes

    def pierces_protection(self, hit: Hit) -> bool:
        if hit.use.is_empowered:
            hit.use.marks += (_PIERCED,)
            self.announce("pierces", hit.target)
        return hit.use.is_empowered

    @hook(order=When.LAST)
    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        if _PIERCED in hit.use.marks:
            damage.settle()
            damage.times(X0_25)
