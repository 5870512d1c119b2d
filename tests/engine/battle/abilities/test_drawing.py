import pytest

from tests.engine.battle.arena import lost, melee, pokemon


@pytest.mark.parametrize(("move", "is_drawn"), [("watergun", True), ("waterpledge", False)])
def test_storm_drain_draws_water_moves_but_no_pledge(move, is_drawn):
    battle = melee(
        [pokemon("squirtle")], [pokemon("eevee"), pokemon("lileep", ability="stormdrain")]
    )
    battle.turn((move, battle.theirs))
    assert (lost(battle.theirs) == 0) is is_drawn
